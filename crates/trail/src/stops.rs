//! The trail's puzzles, which are kept in `trail.jsonl`.

use std::sync::LazyLock;

use carrot_rules::Puzzle;
use carrot_rules::reading::Object;
use serde::{Serialize, Serializer};

use crate::Idea;

const LINES: &str = include_str!("trail.jsonl");

/// A puzzle of the trail. It serialises as its line of `trail.jsonl`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stop {
    /// Progress is stored under it, so an id never passes to another puzzle.
    pub id: &'static str,
    /// Its chapter's idea.
    #[serde(rename = "chapter", serialize_with = "chapter")]
    pub idea: Idea,
    /// Whether it lies off the main path, where it never blocks the way.
    #[serde(rename = "side", skip_serializing_if = "std::ops::Not::not")]
    pub is_side: bool,
    /// The position and the dice.
    #[serde(flatten)]
    pub puzzle: Puzzle,
}

/// Every puzzle of the trail, in the order of the map.
pub fn trail() -> Vec<Stop> {
    LINES.lines().filter_map(stop).collect()
}

/// The index of the first puzzle of the main path after the one with this index.
pub fn next_on_main_path(trail: &[Stop], index: usize) -> Option<usize> {
    (index + 1..trail.len()).find(|&next| !trail[next].is_side)
}

/// Whether a puzzle of the trail has this id.
pub(crate) fn is_stop(id: &str) -> bool {
    static IDS: LazyLock<Vec<&str>> =
        LazyLock::new(|| LINES.lines().filter_map(|line| id_of(&Object::of(line))).collect());
    IDS.contains(&id)
}

fn id_of<'a>(json: &Object<'a>) -> Option<&'a str> {
    Some(json.at("id").present()?.json().trim_matches('"'))
}

/// `None` for a faulty line, which a test rules out.
fn stop(line: &'static str) -> Option<Stop> {
    let json = Object::of(line);
    Some(Stop {
        id: id_of(&json)?,
        idea: Idea::of_chapter(json.at("chapter").number().ok()?)?,
        is_side: json.at("side").parse() == Some(true),
        puzzle: Puzzle::from_json(line).ok()?,
    })
}

fn chapter<S: Serializer>(idea: &Idea, serializer: S) -> Result<S::Ok, S::Error> {
    idea.chapter().serialize(serializer)
}
