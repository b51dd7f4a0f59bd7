//! Everything that the game says. A language is one file with three exhaustive `match`es,
//! so the compiler finds whatever it lacks.

mod call;
mod en;
mod message;
#[cfg(test)]
mod recordings;
mod ru;
pub mod script;
#[cfg(test)]
mod tests;

pub use call::Call;
pub use message::{Label, Phrase, Topic};

use carrot_game::{Colour, SPOKEN_COUNTS};
use carrot_rules::{Place, Player};

type Numbers = [&'static str; SPOKEN_COUNTS as usize];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

struct Dictionary {
    /// As in BCP 47.
    tag: &'static str,
    /// As in ISO 639-2.
    long_tag: &'static str,
    label: fn(Label) -> &'static str,
    phrase: fn(Phrase) -> String,
    call: fn(Call) -> &'static [&'static str],
    numbers: Numbers,
    /// Parts of the names of the voices that devices have and that sound better than the recording.
    better_voices: &'static [&'static str],
}

/// The first is for browsers that ask for none of them.
const DICTIONARIES: &[Dictionary] = &[
    Dictionary {
        tag: "en",
        long_tag: "eng",
        label: en::label,
        phrase: en::phrase,
        call: en::call,
        numbers: en::NUMBERS,
        better_voices: &[],
    },
    Dictionary {
        tag: "ru",
        long_tag: "rus",
        label: ru::label,
        phrase: ru::phrase,
        call: ru::call,
        numbers: ru::NUMBERS,
        better_voices: &["Milena", "Katya", "Yuri", "Милена", "Катя", "Юрий", "Microsoft Irina"],
    },
];

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DICTIONARIES.len()).map(Self)
    }

    /// Reads `ru`, `ru-RU`, `ru_RU` or Android's `rus-RUS`, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.as_bytes().split(|byte| matches!(byte, b'-' | b'_')).next()?;
        let is_named = |language: &Self| {
            let Dictionary { tag, long_tag, .. } = DICTIONARIES[language.0];
            [tag, long_tag].iter().any(|tag| tag.as_bytes().eq_ignore_ascii_case(primary))
        };
        Self::all().find(is_named)
    }

    pub fn tag(self) -> &'static str {
        DICTIONARIES[self.0].tag
    }

    /// Its place in a set of languages.
    pub fn bit(self) -> u32 {
        1 << self.0
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % DICTIONARIES.len())
    }

    pub fn label(self, label: Label) -> &'static str {
        (DICTIONARIES[self.0].label)(label)
    }

    /// One of a call's wordings. Consecutive variants are spread out, so that calls which come at
    /// a steady interval do not always get the same one.
    pub fn call(self, call: Call, variant: u32) -> &'static str {
        let wordings = (DICTIONARIES[self.0].call)(call);
        wordings[(variant.wrapping_mul(0x9e37_79b9) >> 16) as usize % wordings.len()]
    }

    /// The word for a number that the narrator counts, from 1.
    pub fn number(self, number: u8) -> Option<&'static str> {
        DICTIONARIES[self.0].numbers.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// What the narrator calls a player. No recording can have a typed name.
    pub fn spoken_name(self, colour: Colour, player: Player) -> String {
        self.phrase(match player {
            Player::Human => Phrase::Who(colour, player),
            _ => Phrase::Label(Label::Player(Some(player))),
        })
    }

    /// Whether a device's voice of this name is known to sound better than the recording.
    pub fn prefers_voice(self, name: &str) -> bool {
        DICTIONARIES[self.0].better_voices.iter().any(|better| name.contains(better))
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        (DICTIONARIES[self.0].phrase)(phrase)
    }
}

fn mib(bytes: usize) -> usize {
    bytes / (1024 * 1024)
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
