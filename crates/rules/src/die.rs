//! The die.

/// What the die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Roll {
    /// Two steps.
    Two,
    /// Three steps.
    Three,
    /// Four steps.
    Four,
    /// Five steps.
    Five,
    /// One step, and then the fox moves.
    Fox,
}

impl Roll {
    /// The five different rolls.
    pub const ALL: [Self; 5] = [Self::Two, Self::Three, Self::Four, Self::Five, Self::Fox];

    /// The six equally likely faces, laid over an ordinary die: its 1 and 6 are the fox.
    pub const FACES: [Self; 6] =
        [Self::Fox, Self::Two, Self::Three, Self::Four, Self::Five, Self::Fox];

    /// How many steps a bunny takes.
    #[inline]
    pub const fn steps(self) -> u8 {
        match self {
            Self::Fox => 1,
            Self::Two => 2,
            Self::Three => 3,
            Self::Four => 4,
            Self::Five => 5,
        }
    }
}
