//! How many bunnies a chair gets. The number follows the table as players come and go.

use std::fmt;

use carrot_rules::{MAX_PLAYERS, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BunnyCount {
    /// A short game: three each, or two with four players.
    pub few: bool,
    /// A handicap, which outlasts a change between the short game and the whole one.
    pub at_most: Option<u8>,
}

impl BunnyCount {
    /// `most` is the highest limit at the table. A handicap that the short game would wipe out is
    /// kept there as one bunny fewer.
    pub fn number(self, setup: &Setup, most: u8) -> u8 {
        let unlimited = self.unlimited(setup);
        match self.at_most {
            Some(limit) if self.few && (unlimited..most).contains(&limit) => unlimited - 1,
            limit => limit.map_or(unlimited, |limit| limit.min(unlimited)),
        }
    }

    /// At a table with a little one and others: in the short game she has one more, and in the
    /// whole game they have two fewer. `docs/computer-players.md` gives the odds.
    pub fn evened(self, setup: &Setup, is_little: bool) -> u8 {
        let unlimited = self.unlimited(setup);
        match (is_little, self.few) {
            (true, few) => unlimited + u8::from(few),
            (false, true) => self.at_most.unwrap_or(u8::MAX).min(unlimited),
            (false, false) => self.at_most.unwrap_or(u8::MAX).min(unlimited - 2),
        }
    }

    fn unlimited(self, setup: &Setup) -> u8 {
        match self.few {
            true if setup.players() == MAX_PLAYERS => 2,
            true => 3,
            false => setup.usual_bunnies(),
        }
    }

    /// The count that gives this number, with no handicap where it needs none.
    pub fn exactly(self, number: u8, setup: &Setup) -> Self {
        let few = self.few && number <= self.unlimited(setup);
        let unlimited = Self { few, at_most: None }.unlimited(setup);
        Self { few, at_most: (number < unlimited).then_some(number) }
    }

    /// Reads `all`, `few`, a number, or `few:` and a number.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        let limit = |number: &str| number.parse().ok().filter(|number| (1..=5).contains(number));
        let word = word.to_ascii_lowercase();
        Some(match (word.as_str(), word.strip_prefix("few:")) {
            ("all", _) => Self::default(),
            ("few", _) => Self { few: true, at_most: None },
            (_, Some(number)) => Self { few: true, at_most: Some(limit(number)?) },
            (number, None) => Self { few: false, at_most: Some(limit(number)?) },
        })
    }
}

impl fmt::Display for BunnyCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.few, self.at_most) {
            (false, None) => write!(f, "all"),
            (true, None) => write!(f, "few"),
            (false, Some(most)) => write!(f, "{most}"),
            (true, Some(most)) => write!(f, "few:{most}"),
        }
    }
}
