//! A legal turn together with what it leads to.

use carrot_rules::{Event, Place, Position, Roll, Spring, Turn};

/// What becomes of the bunny that moves, by the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The turn is a pass.
    Passed,
    /// Still in play.
    At(Place),
    /// In a burrow, where it found this many carrots.
    Burrow(u8),
    Valley,
    /// It ended on the fox's cell, or slid past her.
    RanIntoFox,
    /// The fox's move caught it.
    Overtaken,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: Turn,
    pub fate: Fate,
    /// The spring that carried the bunny.
    pub spring: Option<Spring>,
    pub after: Position,
}

impl Candidate {
    /// `None` if the turn is illegal.
    pub fn of(position: &Position, turn: Turn) -> Option<Self> {
        let mut fate = turn.mv.from().map_or(Fate::Passed, Fate::At);
        let mut spring = None;
        let follow = |event| match event {
            Event::Hopped { to, .. } | Event::Bumped { to } => fate = Fate::At(to),
            Event::Sprang(it) => (fate, spring) = (Fate::At(it.to), Some(it)),
            Event::Hid { carrots, .. } => fate = Fate::Burrow(carrots),
            Event::Arrived { .. } => fate = Fate::Valley,
            Event::RanIntoFox => fate = Fate::RanIntoFox,
            Event::Caught { place, .. } if fate == Fate::At(place) => fate = Fate::Overtaken,
            _ => {}
        };
        let after = position.play_telling(turn, follow).ok()?;
        Some(Self { turn, fate, spring, after })
    }

    /// Every legal candidate for a roll.
    pub fn all(position: &Position, roll: Roll) -> impl Iterator<Item = Self> {
        position.turns(roll).filter_map(|turn| Self::of(position, turn))
    }
}

/// Keeps only the candidates that pass the test, unless none does.
pub fn prefer(candidates: &mut Vec<Candidate>, test: impl Fn(&Candidate) -> bool) {
    if candidates.iter().any(&test) {
        candidates.retain(test);
    }
}
