//! Puzzles of version 2, which have treats and springs.

use carrot_rules::{Outcome, Puzzle};

const SAMPLE: &str = include_str!("cases/puzzle-2.json");

fn written(text: &str) -> String {
    serde_json::to_string(&Puzzle::from_json(text).unwrap()).unwrap()
}

#[test]
fn the_sample_opens_whole_and_is_played_by_the_games_rules() {
    assert_eq!(written(SAMPLE), SAMPLE.trim());
    let start = Puzzle::from_json(SAMPLE).unwrap().start();
    let sprung = start.play(start.turns().next().unwrap()).unwrap();
    let end = sprung.play(sprung.turns().last().unwrap()).unwrap();
    assert_eq!((end.outcome(), end.bunnies().carrots()), (Some(Outcome::Safe), 5));
}

#[test]
fn version_1_ignores_the_things_and_is_written_where_there_are_none() {
    let bare = r#"{"version":1,"fox":31,"bunnies":[12],"dice":[2,"fox"]}"#;
    assert_eq!(written(&SAMPLE.replace(r#""version":2"#, r#""version":1"#)), bare);
    assert_eq!(written(&bare.replace(r#""version":1"#, r#""version":2"#)), bare);
}

#[test]
fn only_friends_may_start_on_a_thing() {
    for (bunnies, error) in [
        ("[18]", Some("a bunny starts on cell 18, where a treat lies")),
        ("[14]", Some("a bunny starts on cell 14, where a spring starts")),
        (r#"[12],"friends":[14,18]"#, None),
    ] {
        let read = Puzzle::from_json(&SAMPLE.replace("[12]", bunnies));
        assert_eq!(read.err().map(|error| error.to_string()).as_deref(), error);
    }
}
