use carrot_rules::{Move, Place};
use carrot_trail::trail;

use super::*;
use crate::Input;

const EXAMPLE: &str = r#"{"version":1,"fox":35,"bunnies":[16,19],"dice":[2,"fox",4]}"#;

fn example() -> PuzzleSitting {
    PuzzleSitting::new(Puzzle::from_json(EXAMPLE).unwrap(), Idea::FastFox, false)
}

fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

fn make(sitting: &mut PuzzleSitting, mv: Move) {
    let options = Options::default();
    sitting.input(Input::Pick(mv.from().unwrap()), options);
    sitting.input(Input::Move(mv), options);
    sitting.input(Input::Hurry, options);
}

#[test]
fn following_the_hints_ends_every_puzzle_golden() {
    for stop in trail() {
        let mut sitting = PuzzleSitting::new(stop.puzzle, stop.idea, false);
        while sitting.ending().is_none() {
            sitting.input(Input::Hint, Options::default());
            sitting.input(Input::Hint, Options::default());
            let hint = sitting.phase().choice().unwrap().hint.unwrap();
            make(&mut sitting, hint.turn.mv);
        }
        assert_eq!(sitting.ending(), Some(Ending::Golden), "{}", stop.id);
    }
}

#[test]
fn a_hint_shows_the_bunny_before_the_move() {
    let mut sitting = example();
    assert_eq!(sitting.input(Input::Hint, Options::default()), [Cue::Advised(Advice::Bunny)]);
    let choice = sitting.phase().choice().unwrap();
    assert_eq!((choice.hinted_bunny, choice.picked, choice.hint), (Some(place(16)), None, None));
    assert_eq!([16, 19].map(|number| choice.invites(place(number))), [true, false]);

    sitting.input(Input::Hint, Options::default());
    assert_eq!(sitting.phase().choice().unwrap().suggestion(), Some(Move::Run(place(16))));
}

#[test]
fn a_hint_says_to_go_back_when_no_safe_play_is_left() {
    let mut sitting = example();
    make(&mut sitting, Move::Run(place(19)));
    assert_eq!(sitting.input(Input::Hint, Options::default()), [Cue::Advised(Advice::Undo)]);
}

#[test]
fn time_runs_back_to_the_move_that_lost() {
    let mut sitting = example();
    make(&mut sitting, Move::Run(place(19)));
    make(&mut sitting, Move::Run(place(16)));
    assert_eq!((sitting.ending(), sitting.used()), (Some(Ending::Caught), 2));
    assert_eq!(sitting.wait(Options::default()), Wait::Person);

    let options = Options { rewinds: true, ..Options::default() };
    while sitting.wait(options) != Wait::Person {
        sitting.tick();
    }
    assert_eq!((sitting.used(), sitting.scene()), (0, example().scene()));
}

#[test]
fn undo_takes_back_one_turn_of_a_lost_puzzle() {
    let mut sitting = example();
    for from in [16, 19, 20] {
        make(&mut sitting, Move::Run(place(from)));
    }
    assert_eq!(sitting.ending(), Some(Ending::OutOfDice));
    sitting.input(Input::Undo, Options::default());
    assert_eq!((sitting.ending(), sitting.used()), (None, 2));
}
