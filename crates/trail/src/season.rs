//! The four seasons through which the trail leads.

use carrot_rules::ReadyBoard;
use serde::Serialize;

use crate::Idea;

/// A stretch of the trail, with scenery of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    /// In the order of the trail.
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// The season in which a chapter lies.
    pub fn of(idea: Idea) -> Self {
        let firsts = [Idea::HopOver, Idea::OneMeal, Idea::FastFox];
        Self::ALL[firsts.partition_point(|&first| first <= idea)]
    }

    /// The season that suits a ready board.
    pub fn of_board(board: ReadyBoard) -> Self {
        match board {
            ReadyBoard::Wood => Self::Autumn,
            ReadyBoard::Pond => Self::Winter,
            _ => Self::Summer,
        }
    }

    /// As it is stored.
    pub fn word(self) -> &'static str {
        ["spring", "summer", "autumn", "winter"][self as usize]
    }
}
