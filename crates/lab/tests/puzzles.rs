//! `solve`, `trail` and `find`, as another program meets them.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{lab, start};
use serde_json::json;

const EXAMPLE: &str = r#"{"version":1,"fox":35,"bunnies":[16,19],"dice":[2,"fox",4]}"#;

#[test]
fn each_puzzle_is_answered_and_reading_goes_on_after_an_impossible_one() {
    let impossible = EXAMPLE.replace("35", "16");
    let hopeless = r#"{"version":1,"fox":1,"bunnies":[9],"dice":[2]}"#;
    let run = lab(&["solve", "-"], [EXAMPLE, &impossible, hopeless].concat());
    let line =
        json!([{"roll":2,"from":16}, {"roll":"fox","from":18,"hide":true}, {"roll":4,"from":19}]);
    let error = "a bunny is on cell 16, where the fox is";
    let answers = run.lines();
    assert_eq!((&answers[0]["best"], &answers[0]["line"]), (&json!(9), &line));
    for chance in ["safe", "golden"] {
        assert!((answers[0][chance].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-12);
    }
    assert_eq!(
        answers[1..],
        [json!({"error": error}), json!({"best": null, "line": [], "safe": 0.0, "golden": 0.0})]
    );
    assert_eq!((run.status, run.err), (Some(1), format!("error: puzzle 2: {error}\n")));
}

#[test]
fn a_puzzle_of_version_2_is_solved_with_its_things() {
    let run = lab(&["solve", "-"], include_str!("../../rules/tests/cases/puzzle-2.json"));
    assert_eq!(run.lines()[0]["best"], 5);
    let found = lab(&["find", "12", "--level", "1", "--count", "3"], "").lines();
    assert!(
        found.len() == 3 && found.iter().all(|it| it["version"] == 2 && it["springs"].is_array())
    );
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    let mut child = start(&["solve", "-"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        write!(child.stdin.as_mut().unwrap(), "{EXAMPLE}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(r#"{"best":9,"#));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_trail_is_printed_as_it_is_kept_and_can_be_solved() {
    let trail = lab(&["trail"], "").out;
    assert!(trail.lines().eq(include_str!("../../trail/src/trail.jsonl").lines()));
    let answers = lab(&["solve", "-"], trail).lines();
    assert_eq!(answers.iter().filter(|answer| answer["best"].is_u64()).count(), 140);
}

#[test]
fn find_prints_puzzles_of_the_chapter_and_level() {
    let find = |seed| lab(&["find", "9", "--level", "2", "--count", "5", "--seed", seed], "");
    let found = find("1");
    assert!(found.out == find("1").out && found.out != find("2").out);
    assert!(found.lines().iter().all(|puzzle| puzzle["fox"].as_u64() >= Some(20)
        && puzzle["dice"].as_array().unwrap().len() == 4));
    let answers = lab(&["solve", "-"], found.out).lines();
    assert_eq!(answers.iter().filter(|answer| answer["best"].is_u64()).count(), 5);
}
