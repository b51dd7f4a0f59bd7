//! Whole records, each with the position that it must reach or the reason for refusing it.

use carrot_rules::Record;
use serde_json::{Value, json};

const SURPRISES: &str = include_str!("cases/surprises.jsonl");

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn sorted(moves: &Value) -> Vec<String> {
    let mut moves: Vec<_> = moves.as_array().unwrap().iter().map(Value::to_string).collect();
    moves.sort();
    moves
}

#[test]
fn accepted_records_reach_their_positions() {
    let all = cases(include_str!("cases/accepted.jsonl")).chain(cases(SURPRISES));
    for mut case in all.filter(|case| case["cause"].is_null()) {
        let name = case["name"].clone();
        let record = Record::from_bytes(case["record"].to_string().as_bytes()).unwrap();
        let expected = case["position"].as_object_mut().unwrap().remove("moves");
        let moves =
            record.rolled().map(|roll| json!(record.position().turns(roll).collect::<Vec<_>>()));
        assert_eq!(json!(record.position()), case["position"], "{name}");
        assert_eq!(moves.as_ref().map(sorted), expected.as_ref().map(sorted), "{name}");
    }
}

#[test]
fn refused_records_name_their_cause_and_turn() {
    let messages: Vec<_> = cases(include_str!("cases/refused.jsonl"))
        .map(|case| {
            Record::from_bytes(case["record"].to_string().as_bytes()).unwrap_err().to_string()
        })
        .collect();
    assert_eq!(
        messages,
        [
            "the game is for 2 to 4 players, not 5",
            "seat 2 cannot go first: it is not at the table (seats are counted from 0)",
            "it was made by a newer release: its version is 99, and this one reads 2",
            r#"fox must be "hungry" or "sleepy", not "flying""#,
            r#""version" is missing"#,
            r#""seats" needs one entry for each of the 2 players, but has 1"#,
            r#""target" is missing"#,
            "a player has 1 to 5 bunnies at this table, not 6",
            "turn 58: the game is over",
            r#"turn 1: "from" is missing"#,
            r#"turn 1: roll must be a face of the die: 2, 3, 4, 5 or "fox", not 6"#,
            "turn 1: a player with a bunny in play must move",
            "turn 1: no burrow is within reach of place 0",
            "turn 2: the player has no bunny at place 3",
            "turn 58: the game is over",
        ]
    );
}

#[test]
fn bad_boards_name_their_cause() {
    let messages: Vec<_> = cases(SURPRISES)
        .filter(|case| case["cause"].is_string())
        .map(|case| Record::from_json(&case["record"].to_string()).unwrap_err().to_string())
        .collect();
    assert_eq!(
        messages,
        [
            "a board has up to 4 treats",
            "a board has up to 3 springs",
            "each end of a spring must be on a cell from 1 to 20, not 21",
            "cell 5 has two treats",
            "cell 5 has both a treat and a spring",
            "cell 5 has two springs",
            "a spring leads to cell 9, where a spring starts",
            "a spring leads to cell 5, where a spring starts",
        ]
    );
}
