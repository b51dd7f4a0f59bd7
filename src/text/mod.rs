//! Everything that the game says. A language is one file with two exhaustive `match`es,
//! so the compiler finds whatever it lacks.

mod en;
mod message;
mod ru;
#[cfg(test)]
mod tests;

pub use message::{Label, Phrase};

use carrot_rules::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

struct Dictionary {
    /// As in BCP 47.
    tag: &'static str,
    label: fn(Label) -> &'static str,
    phrase: fn(Phrase) -> String,
}

/// The first is for browsers that ask for none of them.
const DICTIONARIES: &[Dictionary] = &[
    Dictionary { tag: "en", label: en::label, phrase: en::phrase },
    Dictionary { tag: "ru", label: ru::label, phrase: ru::phrase },
];

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DICTIONARIES.len()).map(Self)
    }

    /// Reads `ru`, `ru-RU` or `ru_RU`, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.as_bytes().split(|byte| matches!(byte, b'-' | b'_')).next()?;
        Self::all().find(|language| language.tag().as_bytes().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        DICTIONARIES[self.0].tag
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % DICTIONARIES.len())
    }

    pub fn label(self, label: Label) -> &'static str {
        (DICTIONARIES[self.0].label)(label)
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        (DICTIONARIES[self.0].phrase)(phrase)
    }
}

/// "a, b and c".
fn list(items: &[String], and: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {and} {last}", most.join(", ")),
        _ => items.join(""),
    }
}

/// "2 bunnies in the warren and 1 bunny on stone 3".
fn whereabouts(
    places: &[(u8, Place)],
    bunnies: fn(u8) -> String,
    at: fn(Place) -> String,
    and: &str,
) -> String {
    let group = |&(count, place)| format!("{} {}", bunnies(count), at(place));
    list(&places.iter().map(group).collect::<Vec<_>>(), and)
}
