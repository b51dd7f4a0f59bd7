//! Who a child is: what tells her from the others, and what she brings to the table.

use std::fmt;

use serde::{Serialize, Serializer};

/// In characters, with room for emoji that take several.
const LONGEST_NAME: usize = 40;

/// One child of a device, for good. After she has been cleared, her id is nobody's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChildId {
    /// Her place among the children, from 0, which gives her picture.
    pub number: usize,
    /// How often that place had been cleared before she took it.
    pub(super) cleared: u32,
}

impl ChildId {
    /// Reads what `Display` writes.
    pub fn from_word(word: &str) -> Option<Self> {
        let (number, cleared) = word.split_once('.')?;
        Some(Self { number: number.parse().ok()?, cleared: cleared.parse().ok()? })
    }
}

impl fmt::Display for ChildId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.number, self.cleared)
    }
}

impl Serialize for ChildId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How a child sits at the table. Of two copies, the one that has been changed more often stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Profile {
    pub(super) changes: u32,
    /// That of her bunny. Version 1 had none; see [`Progress::inherit`](super::Progress::inherit).
    pub colour: Option<Colour>,
    /// As an adult typed it, after [`plain_name`].
    pub name: String,
    /// Whether she gets help, and more bunnies than the others.
    pub little: bool,
}

/// The colour of a player's bunnies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    #[default]
    Red,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    /// In the order in which they are given out.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Yellow, Self::Purple];

    /// Its name in saves, settings and styles.
    pub fn word(self) -> &'static str {
        ["red", "blue", "yellow", "purple"][self as usize]
    }

    /// Reads that name in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.word().eq_ignore_ascii_case(word))
    }
}

/// A name without the characters that would break a line, or turn the text after it round.
pub fn plain_name(name: &str) -> String {
    let is_plain = |character: &char| {
        !character.is_control()
            && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.chars().filter(is_plain).take(LONGEST_NAME).collect()
}
