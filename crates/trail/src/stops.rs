//! The trail's puzzles, which are kept in `trail.jsonl`.

use std::sync::LazyLock;

use carrot_rules::Puzzle;
use serde::{Deserialize, Serialize, Serializer};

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

#[derive(Deserialize)]
struct Label<'a> {
    id: &'a str,
    chapter: usize,
    #[serde(default)]
    side: bool,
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
    static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let labels = LINES.lines().flat_map(serde_json::from_str::<Label>);
        labels.map(|label| label.id).collect()
    });
    IDS.contains(&id)
}

/// `None` for a faulty line, which a test rules out.
fn stop(line: &'static str) -> Option<Stop> {
    let Label { id, chapter, side } = serde_json::from_str(line).ok()?;
    let puzzle = Puzzle::from_json(line).ok()?;
    Some(Stop { id, idea: Idea::of_chapter(chapter)?, is_side: side, puzzle })
}

fn chapter<S: Serializer>(idea: &Idea, serializer: S) -> Result<S::Ok, S::Error> {
    idea.chapter().serialize(serializer)
}
