use std::collections::HashSet;

use carrot_bots::Reason;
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

/// Asks until a move is shown, and makes it.
fn follow_hint(session: &mut PuzzleSession) {
    let hint = (0..4).find_map(|_| {
        session.input(Input::Hint, Options::default());
        session.phase().choice().unwrap().hint
    });
    make(session, hint.unwrap().turn.mv);
}

#[test]
fn from_every_position_that_a_child_can_reach_the_hints_lead_to_gold() {
    for stop in trail() {
        let (mut seen, mut waiting) = (HashSet::new(), vec![(stop.puzzle.start(), Vec::new())]);
        let mut session = PuzzleSession::new(stop.puzzle, stop.idea, false);
        // Where the hints have already been followed from.
        let mut proven = HashSet::new();
        while let Some((attempt, turns)) = waiting.pop() {
            if attempt.outcome().is_some() || !seen.insert(attempt) {
                continue;
            }
            let further = |turn| (attempt.play(turn).unwrap(), [&turns[..], &[turn]].concat());
            waiting.extend(attempt.turns().map(further));
            session.turns.clone_from(&turns);
            session.go_back(turns.len(), Cue::Undone);
            session.take_next_die();
            while session.ending().is_none() && proven.insert(session.attempt) {
                follow_hint(&mut session);
            }
            assert!(
                session.ending().is_none_or(|it| it == Ending::Golden),
                "{} {turns:?}",
                stop.id
            );
        }
    }
}

fn at_stop(id: &str) -> PuzzleSession {
    let stop = trail().into_iter().find(|stop| stop.id == id).unwrap();
    PuzzleSession::new(stop.puzzle, stop.idea, false)
}

#[test]
fn time_runs_back_past_a_position_that_is_only_safe() {
    let mut session = at_stop("which-5");
    for from in [17, 15, 19] {
        make(&mut session, Move::Run(place(from)));
    }
    let options = Options { rewinds: true, ..Options::default() };
    while session.wait(options) != Wait::Person {
        session.tick();
    }
    assert_eq!(solve(session.attempt()).best, Some(10));
}

#[test]
fn each_clue_is_given_where_it_is_true() {
    for (keys, clue) in [
        (r#""fox":1,"bunnies":[17],"dice":[2,2]"#, Clue::Plain(Reason::RicherAhead)),
        (r#""fox":1,"bunnies":[14],"dice":[2,5]"#, Clue::ValleyLater),
        (r#""fox":1,"bunnies":[14],"dice":[2,3]"#, Clue::BurrowLater),
        (r#""fox":1,"bunnies":[14],"dice":[2,3,2],"treats":[19]"#, Clue::TreatNext),
        (r#""fox":1,"bunnies":[9],"dice":[2,3,2],"springs":[[14,20]]"#, Clue::MushroomNext),
        (r#""fox":1,"bunnies":[19],"dice":["fox",2],"springs":[[20,17]]"#, Clue::SlideHelps),
        (r#""fox":19,"bunnies":[14,17],"dice":[2,5,5]"#, Clue::AvoidsFox),
        (r#""fox":1,"bunnies":[14,17],"dice":[2,5,5],"springs":[[19,9]]"#, Clue::AvoidsSlide),
    ] {
        let puzzle = Puzzle::from_json(&format!(r#"{{"version":2,{keys}}}"#)).unwrap();
        let mut session = PuzzleSession::new(puzzle, Idea::Everything, false);
        assert_eq!(session.input(Input::Hint, Options::default()), [Cue::Advised(clue)], "{keys}");
    }
}

#[test]
fn asking_again_and_again_on_one_turn_is_being_stuck() {
    let mut session = example();
    let is_stuck = [(); 4].map(|()| {
        session.input(Input::Hint, Options::default());
        session.is_stuck()
    });
    assert_eq!(is_stuck, [false, false, false, true]);
}

#[test]
fn a_slip_shows_the_foxs_steps_or_the_stones_that_were_left() {
    let mut session = example();
    make(&mut session, Move::Run(place(19)));
    make(&mut session, Move::Run(place(16)));
    let steps = [15, 16, 17].map(place).into();
    assert_eq!(session.slip(), Some(&Slip::Caught { steps, at: place(17) }));

    let mut session = at_stop("hide-1");
    assert!(!session.is_valley_in_reach() && example().is_valley_in_reach());
    make(&mut session, Move::Run(place(16)));
    assert_eq!(session.slip(), Some(&Slip::Short(vec![vec![place(19), place(20)]])));
}

#[test]
fn a_hint_shows_the_bunny_before_the_move() {
    let mut session = example();
    let clue = Clue::Plain(Reason::Escape);
    assert_eq!(session.input(Input::Hint, Options::default()), [Cue::Advised(clue)]);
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
    assert_eq!(session.input(Input::Hint, Options::default()), [Cue::Advised(Clue::GoBack)]);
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
