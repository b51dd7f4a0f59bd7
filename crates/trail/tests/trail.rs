//! The trail's puzzles keep the promises of their chapters.

use std::collections::HashSet;

use carrot_bots::solve;
use carrot_rules::{Outcome, Place, Puzzle, Roll, Surprises};
use carrot_trail::{Idea, Stop, first_stone, is_tidy, last_stone, trail};

fn chapter(idea: Idea) -> Vec<Stop> {
    trail().into_iter().filter(|stop| stop.idea == idea).collect()
}

/// A random player's chance of a golden ending in each puzzle of a chapter.
fn chances(idea: Idea) -> Vec<f64> {
    chapter(idea).iter().map(|stop| solve(&stop.puzzle.start()).golden).collect()
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

#[test]
fn every_line_is_read_into_fourteen_chapters_in_order() {
    assert_eq!(trail().len(), include_str!("../src/trail.jsonl").lines().count());
    assert_eq!(
        Idea::ALL.map(|idea| chapter(idea).len()),
        [6, 6, 12, 6, 12, 5, 13, 13, 14, 13, 6, 13, 16, 5]
    );
    assert!(trail().is_sorted_by_key(|stop| (stop.idea, stop.is_side)));
}

#[test]
fn the_solver_plays_every_puzzle_to_a_golden_ending() {
    for Stop { id, puzzle, .. } in trail() {
        let solution = solve(&puzzle.start());
        let end = solution.line.iter().fold(puzzle.start(), |at, &turn| at.play(turn).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Safe), "{id}");
        assert_eq!(Some(end.bunnies().carrots()), solution.best, "{id}");
        assert!(end.bunnies().carrots() > 0, "{id}");
    }
}

#[test]
fn every_puzzle_after_an_opener_needs_its_idea() {
    for stop in Idea::ALL.into_iter().flat_map(|idea| chapter(idea).split_off(1)) {
        assert!(stop.idea.is_needed_by(&stop.puzzle), "{}", stop.id);
    }
}

#[test]
fn every_puzzle_is_small_and_tidy() {
    for Stop { id, idea, puzzle, .. } in trail() {
        let most_bunnies = if idea == Idea::Riddles { 4 } else { 3 };
        assert!(puzzle.start().bunnies().in_play().count() <= most_bunnies, "{id}");
        assert!(puzzle.start().dice().len() <= 7, "{id}");
        assert!(is_tidy(&puzzle, idea), "{id}");
    }
}

#[test]
fn each_chapter_starts_easy_and_ends_harder() {
    for idea in Idea::ALL.into_iter().filter(|&idea| idea != Idea::Riddles) {
        let chances = chances(idea);
        let (third, last) = (chances.len() / 3, chances.len() - 1);
        assert!(chapter(idea)[0].puzzle.start().dice().len() <= 4, "{idea:?}");
        assert!(chances[0] > 0.3, "{idea:?}: {chances:?}");
        assert!(chances[last] <= chances[0] / 4.0, "{idea:?}: {chances:?}");
        assert!(
            mean(&chances[2 * third..]) <= mean(&chances[..third]) / 2.0,
            "{idea:?}: {chances:?}"
        );
    }
}

#[test]
fn a_random_player_has_even_odds_at_first_and_under_one_in_twenty_at_last() {
    assert!((0.4..=0.6).contains(&mean(&chances(Idea::Valley))));
    assert!(chances(Idea::Riddles).iter().all(|&chance| chance < 0.05));
}

#[test]
fn no_two_puzzles_share_an_id_or_their_bunnies_dice_and_things() {
    let layout = |puzzle: &Puzzle| -> (Vec<Place>, _, _) {
        let start = puzzle.start();
        (start.bunnies().in_play().collect(), start.dice().to_vec(), start.surprises())
    };
    let (mut ids, mut layouts) = (HashSet::new(), HashSet::new());
    for stop in trail() {
        assert!(ids.insert(stop.id) && layouts.insert(layout(&stop.puzzle)), "{}", stop.id);
    }
}

#[test]
fn the_main_path_is_for_a_five_year_old() {
    let main: Vec<_> = trail().into_iter().filter(|stop| !stop.is_side).collect();
    assert!((60..=80).contains(&main.len()));
    for Stop { id, puzzle, .. } in &main {
        let start = puzzle.start();
        assert!(start.bunnies().in_play().count() <= 2 && start.dice().len() <= 4, "{id}");
        assert!(solve(&start).golden >= 0.02, "{id}");
    }
    let is_short = |stop: &&Stop| first_stone(&stop.puzzle).is_some_and(|it| it.number() >= 9);
    assert!(main.iter().filter(is_short).count() * 4 >= main.len() * 3);

    let with = |test: fn(Surprises) -> bool| {
        main.iter().filter(|stop| test(stop.puzzle.start().surprises())).count()
    };
    assert!(with(|things| !things.is_empty()) >= 24);
    assert!(with(|things| things.treats().next().is_some()) >= 8);
    assert!(with(|things| things.springs().any(|it| it.is_slide())) >= 8);
    assert!(with(|things| things.springs().any(|it| !it.is_slide())) >= 8);
}

#[test]
fn a_stretch_holds_the_fox_only_if_the_dice_can_bring_her() {
    for (keys, first) in [
        (r#""fox":12,"bunnies":[14],"dice":["fox",5]"#, Some(14)),
        (r#""fox":12,"bunnies":[14],"dice":["fox","fox"]"#, Some(12)),
        (r#""fox":32,"bunnies":[14],"dice":["fox",5]"#, Some(12)),
        (r#""fox":32,"bunnies":[15],"dice":["fox",5]"#, Some(12)),
        (r#""fox":1,"bunnies":[14],"dice":[2],"springs":[[16,11]]"#, Some(11)),
        (r#""fox":20,"bunnies":[1],"dice":["fox"]"#, None),
        (r#""fox":9,"bunnies":[0,14],"dice":[2]"#, None),
    ] {
        let puzzle = Puzzle::from_json(&format!(r#"{{"version":2,{keys}}}"#)).unwrap();
        assert_eq!(first_stone(&puzzle).map(Place::number), first, "{keys}");
    }
}

#[test]
fn a_stretch_starts_at_the_warren_only_if_nothing_can_happen_far_from_it() {
    for (keys, last) in [
        (r#""fox":20,"bunnies":[0],"dice":[2,"fox",2]"#, Some(5)),
        (r#""fox":20,"bunnies":[0],"dice":[2,2],"springs":[[2,7]]"#, Some(9)),
        (r#""fox":20,"bunnies":[0],"dice":[2],"treats":[6]"#, Some(6)),
        (r#""fox":19,"bunnies":[0],"dice":[2,"fox",2]"#, None),
        (r#""fox":20,"bunnies":[0],"dice":[5,5,5]"#, None),
        (r#""fox":20,"bunnies":[0,18],"dice":[4,"fox"]"#, None),
    ] {
        let puzzle = Puzzle::from_json(&format!(r#"{{"version":2,{keys}}}"#)).unwrap();
        assert_eq!(last_stone(&puzzle).map(Place::number), last, "{keys}");
    }
}

#[test]
fn on_the_main_path_a_fox_face_comes_with_a_fox_and_she_starts_on_a_bare_stone() {
    for Stop { id, puzzle, .. } in trail().into_iter().filter(|stop| !stop.is_side) {
        let start = puzzle.start();
        let (fox, things) = (start.fox().cell(), start.surprises());
        let is_shown = first_stone(&puzzle).is_none_or(|first| first <= fox);
        assert!(is_shown || !start.dice().contains(&Roll::Fox), "{id}");
        assert_eq!(things.without(fox), things, "{id}");
    }
}

#[test]
fn an_id_keeps_its_puzzle() {
    let (bare, others) =
        trail().into_iter().partition(|it| it.puzzle.start().surprises().is_empty());
    assert_eq!(
        [bare, others].map(checksum),
        [2_970_730_421, 69_153_473],
        "give a changed puzzle a new id, and only then change these numbers"
    );
}

fn checksum(stops: Vec<Stop>) -> u32 {
    let mut lines: Vec<_> =
        stops.iter().map(|stop| serde_json::to_string(&(stop.id, stop.puzzle)).unwrap()).collect();
    lines.sort();
    lines.concat().bytes().fold(0, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte))
}
