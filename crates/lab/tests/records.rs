//! `replay` and `choose`, as another program meets them.

mod common;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};

use common::{lab, start};
use serde_json::{Value, json};

const NEW: &str = r#"{"version":1,"players":2,"turns":[]}"#;
const ROLLED: &str =
    r#"{"version":1,"players":2,"turns":[{"roll":3,"from":0},{"roll":2,"from":0}],"rolled":4}"#;
const ILLEGAL: &str =
    r#"{"version":1,"players":2,"turns":[{"roll":3,"from":0},{"roll":3,"from":9}]}"#;
const OVER: &str = r#"{"version":1,"players":2,"rules":{"bunnies":[1,1]},
    "turns":[{"roll":4,"from":0,"hide":true},{"roll":4,"from":0,"hide":true}]}"#;

fn cases(lines: &str) -> (Vec<Value>, String) {
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let records = cases.iter().map(|case| format!("{}\n", case["record"])).collect();
    (cases, records)
}

fn with_moves_sorted(mut position: Value) -> Value {
    if let Some(Value::Array(moves)) = position.get_mut("moves") {
        moves.sort_by_key(Value::to_string);
    }
    position
}

#[test]
fn accepted_records_are_answered_with_their_positions() {
    let (cases, records) = cases(include_str!("../../rules/tests/cases/accepted.jsonl"));
    let run = lab(&["replay", "-"], records);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    let expected: Vec<_> =
        cases.iter().map(|case| with_moves_sorted(case["position"].clone())).collect();
    assert_eq!(run.lines().into_iter().map(with_moves_sorted).collect::<Vec<_>>(), expected);
}

#[test]
fn each_refused_record_gets_an_error_on_both_outputs() {
    let (cases, records) = cases(include_str!("../../rules/tests/cases/refused.jsonl"));
    let run = lab(&["replay", "-"], records);
    assert_eq!((run.status, run.lines().len()), (Some(1), cases.len()));
    for (answer, complaint) in run.lines().iter().zip(run.err.lines()) {
        assert!(complaint.ends_with(answer["error"].as_str().unwrap()));
    }
}

#[test]
fn reading_goes_on_after_an_illegal_record() {
    let run = lab(&["replay", "-"], [ILLEGAL, NEW].concat());
    let error = "turn 2: the player has no bunny at place 9";
    assert_eq!(run.lines()[0], json!({ "error": error }));
    assert_eq!(run.lines()[1]["fox"], 10);
    assert_eq!((run.status, run.err), (Some(1), format!("error: record 1: {error}\n")));
}

#[test]
fn reading_stops_at_broken_json_or_an_oversized_record() {
    let oversized = format!(r#"{{"note":"{}"}}"#, "x".repeat(64 * 1024));
    for (bad, cause) in [("{oops}", "broken JSON"), (&oversized, "too large")] {
        let run = lab(&["replay", "-"], [NEW, bad, NEW].concat());
        assert_eq!((run.status, run.lines().len()), (Some(1), 2));
        assert!(run.lines()[1]["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn a_file_that_windows_saved_reads_the_same() {
    let text = format!("\u{feff}{ROLLED}\r\n{OVER}\r\n");
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/windows.json");
    std::fs::write(file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    let run = lab(&["replay", file], "");
    assert_eq!((run.status, run.lines().len()), (Some(0), 2));
    assert_eq!(run.out, lab(&["replay", "-"], [ROLLED, OVER].concat()).out);
}

#[test]
fn a_file_of_another_kind_is_called_by_its_name() {
    let progress = r#"{"version":1,"children":[]}"#;
    let puzzle = r#"{"version":1,"fox":10,"bunnies":[19],"dice":[2]}"#;
    for (command, file, error) in [
        ("replay", progress, "game, but the children's progress"),
        ("replay", puzzle, "game, but a puzzle"),
        ("solve", progress, "puzzle, but the children's progress"),
        ("solve", NEW, "puzzle, but a game"),
    ] {
        let error = format!("This is not a Carrot Valley {error}");
        assert_eq!(lab(&[command, "-"], file).lines(), [json!({ "error": error })]);
    }
}

#[test]
fn a_missing_file_is_named() {
    let run = lab(&["replay", "no-such.json"], "");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    assert!(run.err.starts_with("error: cannot open no-such.json: "));
}

#[test]
fn an_empty_file_is_refused_but_an_empty_conversation_is_not() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty.json");
    std::fs::write(file, "\n").unwrap();
    let run = lab(&["replay", file], "");
    assert_eq!((run.status, run.err), (Some(1), format!("error: {file} holds no record\n")));
    assert_eq!(lab(&["replay", "-"], "").status, Some(0));
}

#[test]
fn each_record_is_answered_before_the_next_is_sent() {
    for args in [&["replay", "-"][..], &["choose", "--level", "wise", "-"]] {
        let mut child = start(args);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            write!(child.stdin.as_mut().unwrap(), "{ROLLED}").unwrap();
            assert!(answers.next().unwrap().unwrap().contains(r#""roll":4"#));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_reader_that_leaves_causes_no_complaint() {
    let mut child = start(&["replay", "-"]);
    drop(child.stdout.take());
    write!(child.stdin.as_mut().unwrap(), "{NEW}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_level_chooses_one_of_the_moves_that_replay_lists() {
    let moves = lab(&["replay", "-"], ROLLED).lines()[0]["moves"].clone();
    for level in ["easy", "clever", "WISE", "random", "greedy"] {
        let run = lab(&["choose", "--level", level, "-"], ROLLED);
        assert_eq!(run.status, Some(0));
        assert!(moves.as_array().unwrap().contains(&run.lines()[0]), "{level}");
    }
}

#[test]
fn the_seed_and_the_record_alone_decide_a_choice() {
    let turns = (0..8).map(|seed| {
        let run =
            lab(&["choose", "--level", "easy", "--seed", &seed.to_string(), "-"], ROLLED.repeat(2));
        assert_eq!(run.lines()[0], run.lines()[1]);
        run.out
    });
    assert!(turns.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn choose_refuses_a_record_with_nothing_to_choose() {
    let run = lab(&["choose", "--level", "wise", "-"], [NEW, OVER, ROLLED].concat());
    assert_eq!(run.status, Some(1));
    assert!(
        run.lines()[0]["error"].as_str().unwrap().starts_with(r#"turn 1: "rolled" is missing"#)
    );
    assert_eq!(run.lines()[1], json!({ "error": "turn 3: the game is over" }));
    assert_eq!(run.lines()[2]["roll"], 4);
}
