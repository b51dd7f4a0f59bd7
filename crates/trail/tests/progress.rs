use carrot_trail::{Colour, Gift, LEVELS, Medal, Progress, Recipient, Season, endless, trail};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.json");
const SAMPLE_2: &str = include_str!("../../../tests/samples/progress-2.json");

fn sample() -> Progress {
    Progress::from_storage(SAMPLE).unwrap()
}

#[test]
fn the_first_format_opens_whole() {
    let (mut progress, trail) = (sample(), trail());
    assert_eq!((progress.playing().number, progress.child().presents_earned()), (1, 1));
    progress.switch_to(0);
    let child = progress.child();
    let medals: Vec<_> = trail[..4].iter().map(|stop| child.medal(stop)).collect();
    assert_eq!(medals, [Some(Medal::Golden), Some(Medal::Safe), Some(Medal::Skipped), None]);
    assert_eq!((child.carrots(), child.golden_carrots()), (29, 1));
    assert_eq!(
        (child.wears(), child.season()),
        ([None, None, Some(Gift::StrawHat)], Some(Season::Spring))
    );
    assert_eq!(child.garden().offer(), [Gift::Sunflower, Gift::Bee]);
    assert_eq!((child.garden().gift_count(), child.has_present()), (3, false));
    assert_eq!(Progress::from_storage(&progress.to_json()), Ok(progress));
}

fn profiles(progress: &Progress) -> Vec<(Option<Colour>, &str, bool)> {
    let profiles = progress.children().map(|(_, child)| child.profile());
    profiles.map(|it| (it.colour, it.name.as_str(), it.little)).collect()
}

fn carrots(progress: &Progress) -> Vec<u32> {
    progress.children().map(|(_, child)| child.carrots()).collect()
}

#[test]
fn the_first_format_gives_the_chairs_look_to_the_child_who_played_last() {
    let mut progress = sample();
    for colour in [Colour::Red, Colour::Purple] {
        progress.inherit(colour, "Mia", false);
        let expected = [(Some(Colour::Blue), "", false), (Some(Colour::Red), "Mia", false)];
        assert_eq!(profiles(&progress), expected);
        progress = Progress::from_storage(&progress.to_json()).unwrap();
    }
    assert_eq!(carrots(&progress), [29, 0]);
}

#[test]
fn the_second_format_opens_whole() {
    let progress = Progress::from_storage(SAMPLE_2).unwrap();
    let expected = [(Some(Colour::Purple), "Аня", true), (Some(Colour::Yellow), "", false)];
    assert_eq!(profiles(&progress), expected);
    assert_eq!((carrots(&progress), progress.playing().to_string()), (vec![16, 7], "2.1".into()));
    assert_eq!(Progress::from_storage(&progress.to_json()), Ok(progress));
}

#[test]
fn only_the_best_ending_of_a_game_is_paid() {
    let mut progress = Progress::default();
    for carrots in [7, 7, 9, 3] {
        progress.child_mut().finish_game(42, carrots);
    }
    assert_eq!(carrots(&progress), [9]);
}

#[test]
fn a_child_who_is_added_in_a_cleared_ones_place_is_somebody_else() {
    let (mut here, mut other_tab) = (sample(), sample());
    let cleared = here.playing();
    here.clear(1);
    let added = here.add_child().unwrap();
    other_tab.merge(&here);
    for progress in [here, other_tab] {
        assert_eq!((progress.get(cleared), progress.playing().number), (None, 0));
        assert_eq!(progress.id(1), Some(added));
    }
}

#[test]
fn a_file_changes_the_choices_only_of_a_child_who_is_new() {
    let (device, file) = (Progress::from_storage(SAMPLE_2).unwrap(), sample());
    let hat = |progress: &Progress, number| progress.get(progress.id(number)?)?.wears()[2];
    let sum = device.with_file(&file, &[Recipient::Child(2), Recipient::Nobody]).unwrap();
    assert_eq!((carrots(&sum), hat(&sum, 2)), (vec![16, 36], None));
    assert_eq!(profiles(&sum), profiles(&device));

    let mut sum = device.with_file(&file, &[Recipient::NewChild, Recipient::Nobody]).unwrap();
    sum.merge(&device);
    assert_eq!((carrots(&sum), hat(&sum, 1)), (vec![16, 29, 7], Some(Gift::StrawHat)));
    assert!(sum.with_file(&file, &[Recipient::NewChild; 2]).is_err());
}

#[test]
fn a_cleared_child_comes_back_from_a_file_but_not_from_a_stale_tab() {
    let mut progress = sample();
    progress.clear(0);
    progress.clear(1);
    progress.merge(&sample());
    assert_eq!((progress.children().count(), progress.child().carrots()), (1, 0));
    let progress = progress.with_file(&sample(), &progress.same_places(&sample())).unwrap();
    assert_eq!(carrots(&progress), [29, 0]);
}

#[test]
fn a_solved_or_skipped_puzzle_opens_the_next() {
    let (mut progress, trail) = (sample(), trail());
    progress.switch_to(0);
    let child = progress.child();
    assert_eq!(
        [3, 4, trail.len()].map(|index| child.has_reached(&trail, index)),
        [true, false, false]
    );
    assert_eq!((child.next_stop(&trail), child.skipped_stop(&trail)), (Some(3), Some(2)));
    assert_eq!(
        Season::ALL.map(|season| child.has_reached_season(&trail, season)),
        [true, false, false, false]
    );
}

#[test]
fn the_gifts_are_in_order_and_outlast_the_trail() {
    assert!(Gift::ALL.iter().enumerate().all(|(index, &gift)| gift as usize == index));
    let best = |stop: &carrot_trail::Stop| carrot_bots::solve(&stop.puzzle.start()).best.unwrap();
    let whole_trail: u32 = trail().iter().map(best).map(u32::from).sum();
    assert!(Gift::price(Gift::ALL.len() - 1).unwrap() > whole_trail);
}

#[test]
fn endless_puzzles_follow_her_successes_and_struggles() {
    let mut progress = Progress::default();
    let mut levels = Vec::new();
    for (seed, was_easy) in
        (0..20).map(|seed| (seed, true)).chain((20..40).map(|seed| (seed, false)))
    {
        let level = progress.child().level();
        let (idea, puzzle) = endless(level, seed).unwrap();
        assert!(idea.is_needed_by(&puzzle));
        progress.child_mut().finish_endless(seed, 5, was_easy);
        levels.push(level);
    }
    levels.dedup();
    assert_eq!(levels, LEVELS.chain(LEVELS.rev().skip(1)).collect::<Vec<_>>());
}

/// What one tab does: who plays, which of five things, and a number for it.
fn play(progress: &mut Progress, (child, kind, number): (usize, u8, u8)) {
    progress.switch_to(child);
    match kind {
        0 => _ = progress.add_child(),
        1 => progress.child_mut().finish_stop(&trail()[usize::from(number)], Medal::Safe, number),
        2 => progress.child_mut().finish_endless(number.into(), number, true),
        3 => progress.child_mut().change_profile().name = number.to_string(),
        _ => progress.child_mut().choose_season(Season::ALL.get(usize::from(number)).copied()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn two_tabs_agree_after_a_merge_and_lose_nothing(
        deeds in prop::collection::vec((0..2usize, (0..3usize, 0..5u8, 0..6u8)), 0..24),
    ) {
        let mut tabs = [Progress::default(), Progress::default()];
        for (tab, deed) in deeds {
            play(&mut tabs[tab], deed);
        }
        let mut merged = tabs.clone();
        merged[0].merge(&tabs[1]);
        merged[1].merge(&tabs[0]);
        prop_assert!(!merged[0].differs_from(&merged[1]));
        for (number, child) in tabs.iter().flat_map(Progress::children) {
            let (_, kept) = merged[0].children().find(|&(other, _)| other == number).unwrap();
            prop_assert!(kept.carrots() >= child.carrots());
            prop_assert!(trail()[..6].iter().all(|stop| kept.medal(stop) >= child.medal(stop)));
        }
    }
}
