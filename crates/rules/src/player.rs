//! Who sits in a seat. The rules do not care; the record keeps it.

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Like a friendly small child.
    Easy,
    /// Like a sensible adult.
    Clever,
    /// To win.
    Wise,
}

/// A person, or a computer level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// The computer.
    Computer(Level),
}

impl Player {
    /// Everyone who can take a seat.
    pub const ALL: &[Self] = &[
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Clever),
        Self::Computer(Level::Wise),
    ];

    /// The word that a record uses.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Clever) => "clever",
            Self::Computer(Level::Wise) => "wise",
        }
    }

    /// Reads [`Player::word`], in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|player| player.word().eq_ignore_ascii_case(word))
    }
}
