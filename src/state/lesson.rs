//! The rules as lessons: the pages of "how to play", each also shown when it first matters.

use carrot_rules::{Event, Move};

use super::game::{Cue, Game, Phase};
use crate::text::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Goal,
    Pick,
    Hide,
    Valley,
    FullCell,
    FoxFace,
    Tagged,
    Warren,
    SecondLap,
    NoBunnies,
}

impl Lesson {
    /// In the order of "how to play". Settings remember a lesson by its place here.
    pub const ALL: [Self; 10] = [
        Self::Goal,
        Self::Pick,
        Self::Hide,
        Self::Valley,
        Self::FullCell,
        Self::FoxFace,
        Self::Tagged,
        Self::Warren,
        Self::SecondLap,
        Self::NoBunnies,
    ];

    pub fn label(self) -> Label {
        Label::Lesson(self)
    }

    /// The lesson that this step of the game shows in action.
    pub(super) fn shown_by(cue: Cue, game: &Game) -> Option<Self> {
        Some(match (cue, &game.phase) {
            (Cue::Turn, _) if game.save.record.turns().is_empty() => Self::Goal,
            (Cue::Turn, _) if game.throws_for_the_fox() => Self::NoBunnies,
            (Cue::Rolled(_) | Cue::Picked, Phase::Choose(choice)) => {
                let hides = choice.ends.iter().any(|end| matches!(end.turn.mv, Move::Hide(_)));
                if hides { Self::Hide } else { choice.picked.is_none().then_some(Self::Pick)? }
            }
            (Cue::Happened(event), _) => match event {
                Event::Hid { carrots: 1.., .. } => Self::Hide,
                Event::Arrived { .. } => Self::Valley,
                Event::Bumped { .. } => Self::FullCell,
                Event::RanIntoFox | Event::Caught { .. } => Self::Tagged,
                Event::FoxStepped { .. } if game.scene.countdown().is_some() => Self::Warren,
                Event::FoxStepped { .. } => Self::FoxFace,
                Event::FoxSpedUp => Self::SecondLap,
                _ => return None,
            },
            _ => return None,
        })
    }
}
