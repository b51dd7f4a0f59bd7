use carrot_trail::{Deed, Garden, Gift, Item, Position, Progress, Thing};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const BED: Thing = Thing::Bed(0);

/// One child with these keys, and with carrots enough for every gift.
fn rich(keys: &str) -> Progress {
    let games: Vec<_> = (1..=6).map(|seed| format!(r#""game-{seed}":250"#)).collect();
    let child = format!(r#"{{"carrots":{{{}}},{keys}}}"#, games.join(","));
    Progress::from_file(&format!(r#"{{"version":1,"children":[{child}]}}"#)).unwrap()
}

fn full() -> Garden {
    rich(r#""seen":34"#).child().garden().clone()
}

fn with_file(progress: &Progress, saved: &Progress) -> Progress {
    let file = Progress::from_file(&saved.to_json()).unwrap();
    progress.with_file(&file, &progress.same_places(&file)).unwrap()
}

fn item(garden: &Garden, thing: Thing) -> Item {
    garden.items().into_iter().find(|item| item.thing == thing).unwrap()
}

fn bring(garden: &mut Garden, thing: Thing, target: Thing) -> Option<Deed> {
    garden.bring(thing, target, None).map(|event| event.deed)
}

fn harvest(garden: &mut Garden) -> Thing {
    assert_eq!(bring(garden, Thing::Seeds, BED), Some(Deed::Sown));
    assert_eq!(garden.tug(BED), None);
    assert_eq!(bring(garden, Thing::Can, BED), Some(Deed::Grown));
    assert_eq!(garden.tug(BED).map(|event| event.deed), Some(Deed::Tugged));
    garden.tug(BED).unwrap().thing
}

#[test]
fn on_the_first_day_she_sows_waters_pulls_and_feeds_and_earns_nothing_by_it() {
    let mut progress = Progress::default();
    let garden = progress.child_mut().garden_mut();
    let carrot = harvest(garden);
    assert_eq!(bring(garden, carrot, Thing::Bunny), Some(Deed::Eaten));
    assert_eq!((garden.has(carrot), item(garden, BED).growth), (false, None));
    assert_eq!((progress.child().carrots(), progress.child().has_present()), (0, false));
}

#[test]
fn carrots_do_not_pile_up() {
    let mut garden = Garden::default();
    let carrots: Vec<_> = (0..6).map(|_| harvest(&mut garden)).collect();
    assert_eq!(carrots, [0, 1, 2, 3, 0, 1].map(Thing::Carrot));
}

#[test]
fn what_happens_follows_from_what_the_two_things_are() {
    let [swing, pond, kitten, berries, toadstools, hat, mill] = [
        Gift::Swing,
        Gift::Pond,
        Gift::Kitten,
        Gift::Strawberries,
        Gift::Toadstools,
        Gift::StrawHat,
        Gift::Windmill,
    ]
    .map(Thing::Gift);
    for (thing, target, deed) in [
        (Thing::Bunny, swing, Some(Deed::Sat)),
        (Thing::Bunny, pond, Some(Deed::Paddled)),
        (Thing::Bunny, Thing::House, Some(Deed::Slept)),
        (Thing::Bunny, kitten, Some(Deed::Greeted)),
        (berries, kitten, Some(Deed::Eaten)),
        (kitten, berries, Some(Deed::Eaten)),
        (toadstools, kitten, Some(Deed::Sniffed)),
        (hat, kitten, Some(Deed::Worn)),
        (Thing::Can, berries, Some(Deed::Watered)),
        (Thing::Can, kitten, Some(Deed::Splashed)),
        (Thing::Can, pond, Some(Deed::Dipped)),
        (mill, Thing::Shed, Some(Deed::Stored)),
        (mill, swing, None),
        (Thing::House, Thing::Shed, None),
    ] {
        assert_eq!(bring(&mut full(), thing, target), deed, "{thing:?} to {target:?}");
    }
}

#[test]
fn three_things_are_worn_at_once_and_a_second_hat_sends_the_first_back() {
    let mut garden = full();
    for gift in [Gift::StrawHat, Gift::Glasses, Gift::Cape, Gift::PirateHat] {
        bring(&mut garden, Thing::Gift(gift), Thing::Bunny);
    }
    assert_eq!(
        garden.worn_by(Thing::Bunny),
        [Gift::Cape, Gift::Glasses, Gift::PirateHat].map(Some)
    );
    garden.put(Thing::Gift(Gift::PirateHat), None);
    assert_eq!(garden.worn_by(Thing::Bunny), [Some(Gift::Cape), Some(Gift::Glasses), None]);
}

#[test]
fn the_gift_that_she_leaves_comes_round_again() {
    let mut progress = Progress::default();
    progress.child_mut().finish_game(1, 8);
    let child = progress.child_mut();
    for gift in [Gift::Rainbow, Gift::Snail, Gift::Snail, Gift::StrawHat, Gift::Tulips] {
        child.choose_gift(gift);
    }
    assert_eq!(child.garden().offer(), [Gift::Tulips, Gift::Sunflower]);
    assert_eq!((child.garden().gift_count(), child.has_present()), (2, false));
}

#[test]
fn two_tabs_that_open_one_present_keep_both_gifts_and_owe_the_next() {
    let mut progress = Progress::default();
    progress.child_mut().finish_game(1, 0);
    let mut other = progress.clone();
    progress.child_mut().choose_gift(Gift::Tulips);
    other.child_mut().choose_gift(Gift::Snail);
    progress.merge(&other);
    progress.child_mut().finish_game(2, 8);
    assert_eq!(
        (progress.child().garden().gift_count(), progress.child().has_present()),
        (2, false)
    );
}

#[test]
fn a_garden_of_version_1_opens_whole_and_undoes_nothing_when_it_is_added_again() {
    let old = r#""seen":34,"choices":{"changes":9,"wears":" Wings"}"#;
    let mut progress = rich(old);
    assert_eq!(progress.child().garden().gift_count(), Gift::ALL.len());
    assert_eq!(progress.child().wears(), [Some(Gift::Wings), None, None]);
    progress.child_mut().garden_mut().put(Thing::Gift(Gift::Wings), None);
    progress.merge(&rich(old));
    assert_eq!(progress.child().wears(), [None; 3]);
}

#[test]
fn a_file_brings_its_gifts_and_places_and_leaves_her_hat_on() {
    let (bee, at) = (Thing::Gift(Gift::Bee), Some(Position::new(12, 3400)));
    let mut saved = rich(r#""seen":34,"choices":{"wears":"pirate-hat"}"#);
    saved.child_mut().garden_mut().put(bee, at);
    let sum = with_file(&rich(r#""seen":5,"choices":{"wears":"straw-hat"}"#), &saved);
    let garden = sum.child().garden();
    assert_eq!((garden.gift_count(), item(garden, bee).at), (Gift::ALL.len(), at));
    assert_eq!(sum.child().wears(), [None, None, Some(Gift::StrawHat)]);
}

#[test]
fn what_a_file_puts_out_of_reach_is_brought_back() {
    let progress = rich(
        r#""garden":{"Bee":{"at":[-40,1e12]},"bunny":{"on":"tortoise"},"tortoise":{"on":"tortoise"},
        "hen":{"on":"moon","at":[]},"snail":{"on":"swing"},"shed":{"on":"shed"},"cape":{"on":"house"}}"#,
    );
    let garden = progress.child().garden();
    assert_eq!(item(garden, Thing::Gift(Gift::Bee)).at, Some(Position::new(0, Position::FAR)));
    assert_eq!(garden.gift_count(), 5);
    assert!(garden.items().iter().all(|item| item.on.is_none()));
}

/// What one tab does with two things and a number.
fn play(progress: &mut Progress, (thing, target, number): (Thing, Thing, i32)) {
    let child = progress.child_mut();
    let at = Some(Position::new(number * 700, number * 300));
    match number {
        0 => child.garden().offer().last().into_iter().for_each(|&gift| child.choose_gift(gift)),
        1 => _ = child.garden_mut().put(thing, at),
        2 => _ = child.garden_mut().tug(target),
        _ => _ = child.garden_mut().bring(thing, target, at),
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
    fn two_gardens_agree_after_a_merge_and_lose_no_gift(
        deeds in prop::collection::vec((0..2usize, (select(Thing::all()), select(Thing::all()), 0..14)), 0..160),
    ) {
        let mut tabs = [rich(r#""seen":26"#), rich(r#""seen":24"#)];
        for (tab, deed) in deeds {
            play(&mut tabs[tab], deed);
        }
        let [mut merged, mut other] = tabs.clone();
        merged.merge(&Progress::from_storage(&tabs[1].to_json()).unwrap());
        other.merge(&tabs[0]);
        prop_assert_eq!(&merged, &other);
        prop_assert_eq!(merged.child().wears(), with_file(&merged, &tabs[0]).child().wears());
        let garden = merged.child().garden();
        for gift in Gift::ALL.map(Thing::Gift) {
            prop_assert_eq!(garden.has(gift), tabs.iter().any(|tab| tab.child().garden().has(gift)));
        }
        let items = garden.items();
        let is_seated = |it: &&Item| it.thing.nature().eats && it.on.is_some_and(|on| on != Thing::Shed);
        for rider in items.iter().filter(is_seated) {
            let seat = item(garden, rider.on.unwrap());
            prop_assert!(seat.on.is_none() && rider.seat < seat.thing.nature().seats);
            let sharing = items.iter().filter(is_seated).filter(|it| (it.on, it.seat) == (rider.on, rider.seat));
            prop_assert_eq!(sharing.count(), 1);
        }
    }
}
