//! Who needs her in each chapter.

use carrot_rules::{Level, ReadyBoard};

use crate::{Gift, Idea};

/// Someone with a small trouble, which each puzzle of a chapter's main path mends a little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creature {
    /// One who afterwards moves into her garden.
    Neighbour(Gift),
    /// A computer player, who has a home on the map.
    Rival(Level),
}

impl Idea {
    /// Who needs her in its chapter.
    pub fn creature(self) -> Creature {
        Creature::Neighbour(match self {
            Self::Valley => Gift::Hen,
            Self::Hide => Gift::Snail,
            Self::WhichBunny => Gift::Robin,
            Self::Treats => Gift::Mouse,
            Self::HopOver => Gift::Frog,
            Self::Mushrooms => Gift::Bee,
            Self::FoxFace => Gift::Fish,
            Self::OneMeal => Gift::Squirrel,
            Self::Warren => Gift::Mole,
            Self::FullCells => Gift::Caterpillar,
            Self::Slides => Gift::Tortoise,
            Self::FastFox => Gift::Kitten,
            Self::Riddles => return Creature::Rival(Level::Wise),
            Self::Everything => return Creature::Rival(Level::Easy),
        })
    }

    /// The board for a real game with the thing that its chapter brings.
    pub fn board(self) -> Option<ReadyBoard> {
        match self {
            Self::Treats => Some(ReadyBoard::Patch),
            Self::Mushrooms => Some(ReadyBoard::Wood),
            Self::Slides => Some(ReadyBoard::Pond),
            _ => None,
        }
    }
}
