//! Puzzles: how they are played, written and refused.

use carrot_rules::Roll::{Five, Four, Fox, Three, Two};
use carrot_rules::*;

const EXAMPLE: &str = r#""fox":35,"bunnies":[16,19],"dice":[2,"fox",4]"#;

fn read(keys: &str) -> Result<Puzzle, RecordError> {
    Puzzle::from_bytes(format!(r#"{{"version":1,{keys}}}"#).as_bytes())
}

fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

fn run(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Run(place(from)) }
}

fn hide(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Hide(place(from)) }
}

fn play(keys: &str, turns: &[Turn]) -> (Attempt, Vec<Event>) {
    let mut events = Vec::new();
    let end = turns.iter().fold(read(keys).unwrap().start(), |attempt, &turn| {
        attempt.play_telling(turn, |event| events.push(event)).unwrap()
    });
    (end, events)
}

#[test]
fn a_puzzle_ends_safe_caught_or_out_of_dice() {
    let (safe, _) = play(EXAMPLE, &[run(Two, 16), hide(Fox, 18), run(Four, 19)]);
    assert_eq!((safe.outcome(), safe.bunnies().carrots()), (Some(Outcome::Safe), 9));
    let (caught, events) = play(EXAMPLE, &[run(Two, 19), run(Fox, 16)]);
    assert_eq!((caught.outcome(), caught.used()), (Some(Outcome::Caught), 2));
    assert_eq!(
        events.last(),
        Some(&Event::Caught { seat: Puzzle::CHILD, place: place(17), count: 1 })
    );
    let (late, _) = play(EXAMPLE, &[run(Two, 16), run(Fox, 19), run(Four, 20)]);
    assert_eq!(late.outcome(), Some(Outcome::OutOfDice));
    for end in [safe, caught, late] {
        assert_eq!((end.roll(), end.turns().count()), (None, 0));
        assert_eq!(end.play(run(Four, 18)), Err(IllegalTurn::GameOver));
    }
}

#[test]
fn one_caught_bunny_loses_it_at_once() {
    let (end, _) = play(r#""fox":12,"bunnies":[10,20],"dice":[2,2]"#, &[run(Two, 10)]);
    assert_eq!(end.outcome(), Some(Outcome::Caught));
}

#[test]
fn only_the_next_die_and_the_childs_own_bunnies_can_be_played() {
    let start = read(r#""fox":1,"bunnies":[5],"friends":[9],"dice":[2,3]"#).unwrap().start();
    assert_eq!(start.turns().collect::<Vec<_>>(), [run(Two, 5)]);
    assert_eq!(start.play(run(Three, 5)), Err(IllegalTurn::WrongRoll));
    assert_eq!(start.play(run(Two, 9)), Err(IllegalTurn::NoBunny(place(9))));
    assert_eq!(start.play(Turn { roll: Two, mv: Move::Pass }), Err(IllegalTurn::MustMove));
}

#[test]
fn the_fox_stays_when_the_last_bunny_finishes_and_spare_dice_do_not_matter() {
    let (end, events) =
        play(r#""fox":5,"bunnies":[20],"friends":[6],"dice":["fox",2]"#, &[run(Fox, 20)]);
    assert_eq!((end.outcome(), events), (Some(Outcome::Safe), vec![Event::Arrived { carrots: 5 }]));
}

#[test]
fn friends_fill_a_cell_and_cost_nothing_when_caught() {
    let keys = r#""fox":8,"bunnies":[4],"friends":[9,9,9,9],"dice":[5,"fox",2]"#;
    assert!(
        play(keys, &[run(Five, 4)])
            .1
            .ends_with(&[Event::Bumped { to: place(8) }, Event::RanIntoFox])
    );
    let (after, events) = play(&keys.replace("5,", ""), &[run(Fox, 4)]);
    assert_eq!(
        events.last(),
        Some(&Event::Caught { seat: Puzzle::FRIENDS, place: place(9), count: 4 })
    );
    assert_eq!((after.outcome(), after.friends().any_in_play()), (None, false));
}

#[test]
fn a_turn_tells_the_same_events_as_in_a_game() {
    let game = Position::new(Setup::new(2).unwrap());
    for turn in Roll::ALL.into_iter().flat_map(|roll| game.turns(roll)) {
        let puzzle = Puzzle::new(game.fox().number(), &[Place::WARREN; 5], &[turn.roll]).unwrap();
        let (mut in_game, mut in_puzzle) = (Vec::new(), Vec::new());
        game.play_telling(turn, |event| in_game.push(event)).unwrap();
        puzzle.start().play_telling(turn, |event| in_puzzle.push(event)).unwrap();
        assert_eq!(in_puzzle, in_game);
    }
}

#[test]
fn a_puzzle_is_written_as_it_is_read() {
    let whole =
        r#""fox":20,"bunnies":[0,0,7],"friends":[7,9],"burrows":[1,0,3,0],"dice":["fox",5]"#;
    for keys in [EXAMPLE, whole] {
        let written = serde_json::to_string(&read(keys).unwrap()).unwrap();
        assert_eq!(written, format!(r#"{{"version":1,{keys}}}"#));
    }
}

#[test]
fn a_file_is_read_as_a_record_is() {
    let untidy =
        "\u{feff}{\"Version\":1.0,\r\n\"DICE\":[2,\"Fox\",4],\"bunnies\":[19,16],\"fox\":35,
        \"friends\":null,\"burrows\":[1,2,3,4],\"id\":\"x\"}";
    let wide: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Puzzle::from_bytes(&wide).unwrap(), read(EXAMPLE).unwrap());
    assert_eq!(
        Puzzles::new(&wide.repeat(2)[..]).collect::<Vec<_>>(),
        [read(EXAMPLE), read(EXAMPLE)]
    );

    let game = Record::new(Setup::new(2).unwrap()).to_json();
    let error = Puzzle::from_json(&game).unwrap_err();
    assert_eq!(error.to_string(), "This is not a Carrot Valley puzzle, but a game");
    assert_eq!(error.cause, Cause::NotAPuzzle);
    for (bytes, cause) in [
        (&b"GIF89a"[..], Cause::NotAPuzzle),
        (br#"{"version":3}"#, Cause::Newer(3)),
        (br#"{"version":1,"fox":"#, Cause::CutShort),
        (&[b'{'; MAX_RECORD_BYTES + 1], Cause::TooLarge),
    ] {
        assert_eq!(Puzzle::from_bytes(bytes), Err(cause.into()));
    }
}

#[test]
fn an_impossible_puzzle_is_refused_with_its_cause() {
    let thirteen = "[2,2,2,3,3,3,4,4,4,5,5,5,5]";
    for (key, value, cause) in [
        ("fox", "null", r#""fox" is missing"#),
        ("fox", "0", "fox must be a place from 1 to 40, not 0"),
        ("fox", "41", "fox must be a place from 1 to 40, not 41"),
        ("fox", "16", "a bunny is on cell 16, where the fox is"),
        ("fox", "37", "but one is at place 16"),
        ("bunnies", "[]", "1 to 5 bunnies, not 0"),
        ("bunnies", "[16,16,17,17,18,18]", "1 to 5 bunnies, not 6"),
        ("bunnies", "[21]", "a bunny must be a place from 0 to 20, not 21"),
        ("bunnies", "[0]", "but one is at place 0"),
        ("bunnies", "[17,17,17,17,17]", "cell 17 has more than 4 bunnies"),
        ("friends", "[16,16,16,16]", "cell 16 has more than 4 bunnies"),
        ("friends", "[20,20,20,20,20,20,20,20,20]", "cell 20 has more than 4 bunnies"),
        ("friends", "[15]", "a bunny is on cell 15, where the fox is"),
        ("friends", "[14]", "but one is at place 14"),
        ("friends", "[0]", "not in the warren"),
        ("friends", "[21]", "a friend must be on a cell from 1 to 20, not 21"),
        ("friends", thirteen, "up to 12 friends, not 13"),
        ("burrows", "[1,2,3]", "with 0 for any that is empty, not [1,2,3]"),
        ("burrows", "[1,2,3,3]", "with 0 for any that is empty, not [1,2,3,3]"),
        ("dice", "[]", "1 to 12 dice, not 0"),
        ("dice", thirteen, "1 to 12 dice, not 13"),
        ("dice", "[6]", "a roll must be a face of the die"),
    ] {
        let mut puzzle = serde_json::to_value(read(EXAMPLE).unwrap()).unwrap();
        puzzle[key] = value.parse().unwrap();
        let message = Puzzle::from_bytes(puzzle.to_string().as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{key}: {value}: {message}");
    }
    assert_eq!(Puzzle::new(41, &[Place::WARREN], &[Two]), Err(PuzzleError::Fox(41)));
}
