//! Telling a game, a puzzle and progress apart, even where the file is damaged.

use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::text::trimmed;
use super::{Cause, RecordError, VERSION};

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A record.
    Game,
    /// A position and its dice.
    Puzzle,
    /// What the children have earned.
    Progress,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Game, Self::Puzzle, Self::Progress];

    /// The kind that a text has the top-level keys of, as far as they can be read.
    pub fn of(text: &str) -> Option<Self> {
        Keys::of(text).kind()
    }

    /// Refuses a text that is plainly something else. `false` if it is too damaged to tell.
    pub(super) fn admit(self, text: &str) -> Result<bool, RecordError> {
        let keys = Keys::of(text);
        let found = if keys.has_all(self) { Some(self) } else { keys.kind() };
        if found.map_or(keys.is_object, |found| found == self) {
            Ok(found.is_some())
        } else {
            Err(self.refuse(found))
        }
    }

    /// The error for a file that was wanted as this kind, and is another or none.
    pub(super) fn refuse(self, found: Option<Self>) -> RecordError {
        let cause = if self == Self::Puzzle { Cause::NotAPuzzle } else { Cause::NotAGame };
        RecordError { found, ..cause.into() }
    }

    /// The newest format that this release reads.
    pub fn version(self) -> usize {
        match self {
            Self::Game => VERSION,
            Self::Puzzle | Self::Progress => 2,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Game => "a game",
            Self::Puzzle => "a puzzle",
            Self::Progress => "the children's progress",
        }
    }

    /// The keys that this kind requires and no other has.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Game => &["players", "turns"],
            Self::Puzzle => &["fox", "bunnies"],
            Self::Progress => &["children"],
        }
    }
}

/// The top-level keys of a text, up to the place where it breaks. Of a text that is no JSON
/// object, whatever it has in quotes.
struct Keys {
    names: Vec<String>,
    /// Whether it starts as a JSON object. An empty text is one that was cut short.
    is_object: bool,
}

impl Keys {
    fn of(text: &str) -> Self {
        let text = trimmed(text);
        let mut keys =
            Self { names: Vec::new(), is_object: text.is_empty() || text.starts_with('{') };
        if keys.is_object {
            _ = serde_json::Deserializer::from_str(text).deserialize_map(&mut keys);
        } else if !text.starts_with('[') {
            // A file that was pasted from a message may have words before it, or lack its start.
            keys.names = text.split('"').map(String::from).collect();
        }
        keys
    }

    fn kind(&self) -> Option<Kind> {
        let has_some = |kind: &Kind| self.is_object && kind.keys().iter().any(|key| self.has(key));
        let whole = Kind::ALL.into_iter().find(|&kind| self.has_all(kind));
        whole.or_else(|| Kind::ALL.into_iter().find(has_some))
    }

    fn has_all(&self, kind: Kind) -> bool {
        self.has("version") && kind.keys().iter().all(|key| self.has(key))
    }

    fn has(&self, key: &str) -> bool {
        self.names.iter().any(|name| name.eq_ignore_ascii_case(key))
    }
}

impl<'de> Visitor<'de> for &mut Keys {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key()? {
            self.names.push(name);
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
