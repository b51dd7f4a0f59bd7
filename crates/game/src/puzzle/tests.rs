use carrot_rules::{Move, Place};
use carrot_trail::trail;

use super::*;

const EXAMPLE: &str = r#"{"version":1,"fox":35,"bunnies":[16,19],"dice":[2,"fox",4]}"#;

fn example() -> PuzzleSession {
    PuzzleSession::new(Puzzle::from_json(EXAMPLE).unwrap(), Idea::FastFox, false)
}

fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

fn make(session: &mut PuzzleSession, mv: Move) {
    let options = Options::default();
    session.input(Input::Pick(mv.from().unwrap()), options);
    session.input(Input::Move(mv), options);
    while session.wait(options) != Wait::Person {
        session.input(Input::Hurry, options);
    }
}

#[test]
fn following_the_hints_ends_every_puzzle_golden() {
    for stop in trail() {
        let mut session = PuzzleSession::new(stop.puzzle, stop.idea, false);
        while session.ending().is_none() {
            session.input(Input::Hint, Options::default());
            session.input(Input::Hint, Options::default());
            let hint = session.phase().choice().unwrap().hint.unwrap();
            make(&mut session, hint.turn.mv);
        }
        assert_eq!(session.ending(), Some(Ending::Golden), "{}", stop.id);
    }
}

#[test]
fn a_hint_shows_the_bunny_before_the_move() {
    let mut session = example();
    assert_eq!(session.input(Input::Hint, Options::default()), [Cue::Advised(Advice::Bunny)]);
    let choice = session.phase().choice().unwrap();
    assert_eq!((choice.hinted_bunny, choice.picked, choice.hint), (Some(place(16)), None, None));
    assert_eq!([16, 19].map(|number| choice.invites(place(number))), [true, false]);

    session.input(Input::Hint, Options::default());
    assert_eq!(session.phase().choice().unwrap().suggestion(), Some(Move::Run(place(16))));
}

#[test]
fn a_hint_says_to_go_back_when_no_safe_play_is_left() {
    let mut session = example();
    make(&mut session, Move::Run(place(19)));
    assert_eq!(session.input(Input::Hint, Options::default()), [Cue::Advised(Advice::Undo)]);
}

#[test]
fn time_runs_back_to_the_move_that_lost() {
    let mut session = example();
    make(&mut session, Move::Run(place(19)));
    make(&mut session, Move::Run(place(16)));
    assert_eq!((session.ending(), session.used()), (Some(Ending::Caught), 2));
    assert_eq!(session.wait(Options::default()), Wait::Person);

    let options = Options { rewinds: true, ..Options::default() };
    while session.wait(options) != Wait::Person {
        session.tick();
    }
    assert_eq!((session.used(), session.scene()), (0, example().scene()));
}

#[test]
fn undo_takes_back_one_turn_of_a_lost_puzzle() {
    let mut session = example();
    for from in [16, 19, 20] {
        make(&mut session, Move::Run(place(from)));
    }
    assert_eq!(session.ending(), Some(Ending::OutOfDice));
    session.input(Input::Undo, Options::default());
    assert_eq!((session.ending(), session.used()), (None, 2));
}
