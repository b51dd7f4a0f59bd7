//! The tests that choose puzzles can fail, and the generator's puzzles pass them.

use std::collections::HashSet;

use carrot_bots::solve;
use carrot_rules::Puzzle;
use carrot_trail::{Idea, LEVELS, generate, is_tidy};

fn puzzle(keys: &str) -> Puzzle {
    Puzzle::from_json(&format!(r#"{{"version":1,{keys}}}"#)).unwrap()
}

#[test]
fn one_change_takes_away_the_need_for_an_idea() {
    for (idea, needs, (from, to)) in [
        (Idea::Valley, r#""fox":1,"bunnies":[17],"dice":[2,2]"#, ("2,2", "5")),
        (Idea::Hide, r#""fox":1,"bunnies":[16],"dice":[3]"#, ("3", "5")),
        (Idea::WhichBunny, r#""fox":1,"bunnies":[16,19],"dice":[5,2]"#, ("5,2", "2,5")),
        (Idea::HopOver, r#""fox":19,"bunnies":[16],"dice":[3,2]"#, ("19", "17")),
        (Idea::FoxFace, r#""fox":17,"bunnies":[18,20],"dice":["fox",2]"#, ("17", "16")),
        (Idea::OneMeal, r#""fox":1,"bunnies":[17,18],"dice":[2,2,2]"#, ("18", "19")),
        (Idea::Warren, r#""fox":20,"bunnies":[0,18],"dice":[4,"fox"]"#, ("20", "10")),
        (
            Idea::FullCells,
            r#""fox":1,"bunnies":[12],"friends":[16,16,16,16],"dice":[4,3]"#,
            ("[16,", "["),
        ),
        (Idea::FastFox, r#""fox":32,"bunnies":[13],"dice":["fox",5]"#, ("32", "12")),
        (Idea::Riddles, r#""fox":35,"bunnies":[16,19],"dice":[2,"fox",4]"#, ("35", "14")),
    ] {
        assert!(idea.is_needed_by(&puzzle(needs)), "{idea:?}");
        let changed = puzzle(&needs.replace(from, to));
        assert!(solve(&changed.start()).best.is_some(), "{idea:?}");
        assert!(!idea.is_needed_by(&changed), "{idea:?}");
    }
}

#[test]
fn a_puzzle_without_a_solution_needs_no_idea() {
    let hopeless = puzzle(r#""fox":1,"bunnies":[9],"dice":[2]"#);
    assert!(!Idea::ALL.iter().any(|idea| idea.is_needed_by(&hopeless)));
}

#[test]
fn spare_dice_caught_friends_and_later_rules_are_untidy() {
    let fox_face = r#""fox":10,"bunnies":[17],"dice":["fox",3]"#;
    assert!(is_tidy(&puzzle(fox_face), Idea::FoxFace));
    assert!(!is_tidy(&puzzle(fox_face), Idea::HopOver));
    assert!(is_tidy(&puzzle(&format!(r#"{fox_face},"friends":[12]"#)), Idea::Riddles));
    assert!(!is_tidy(&puzzle(&format!(r#"{fox_face},"friends":[11]"#)), Idea::Riddles));
    assert!(!is_tidy(&puzzle(r#""fox":1,"bunnies":[19,20],"dice":[2,2,2]"#), Idea::Riddles));
}

#[test]
fn every_idea_has_new_puzzles_at_every_level_and_they_get_harder() {
    const SEEDS: u64 = 20;
    for idea in Idea::ALL {
        let mean_chances = LEVELS.map(|level| {
            let found: HashSet<_> =
                (0..SEEDS).map(|seed| generate(idea, level, seed).unwrap()).collect();
            assert!(found.len() >= 15, "{idea:?} repeats itself at level {level}");
            assert!(found.iter().all(|puzzle| idea.is_needed_by(puzzle) && is_tidy(puzzle, idea)));
            let chances = found.iter().map(|puzzle| solve(&puzzle.start()).golden);
            chances.sum::<f64>() / found.len() as f64
        });
        let mean_chances: Vec<_> = mean_chances.collect();
        assert!(mean_chances.is_sorted_by(|a, b| a >= b), "{idea:?}: {mean_chances:?}");
    }
}

#[test]
fn a_seed_gives_one_puzzle_and_a_wrong_level_none() {
    assert_eq!(generate(Idea::Riddles, 3, 9).unwrap(), generate(Idea::Riddles, 3, 9).unwrap());
    assert_eq!([0, 6].map(|level| generate(Idea::Valley, level, 0)), [None, None]);
}
