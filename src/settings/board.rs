//! The board on which the next game will be played.

use carrot_rules::{ReadyBoard, Surprises};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardChoice {
    /// The bare ring, as printed.
    #[default]
    Meadow,
    Ready(ReadyBoard),
    /// The one that the child who is playing has laid out.
    Own,
}

impl BoardChoice {
    pub const ALL: [Self; 5] = [
        Self::Meadow,
        Self::Ready(ReadyBoard::Patch),
        Self::Ready(ReadyBoard::Wood),
        Self::Ready(ReadyBoard::Pond),
        Self::Own,
    ];

    /// As the value of the key `surprises`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Meadow => "none",
            Self::Ready(board) => board.word(),
            Self::Own => "own",
        }
    }

    pub fn ready(self) -> Option<ReadyBoard> {
        if let Self::Ready(board) = self { Some(board) } else { None }
    }

    /// The things for a game with this seed. `own` is the child's own board.
    pub fn lay_out(self, seed: u64, own: Surprises) -> Surprises {
        match self {
            Self::Meadow => Surprises::default(),
            Self::Ready(board) => board.lay_out(seed),
            Self::Own => own,
        }
    }
}
