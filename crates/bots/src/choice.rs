//! A legal turn together with what it leads to.

use carrot_rules::{Event, Place, Position, Roll, Turn};

/// Where a turn leaves the bunny that moves, once the fox too has had her part in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The turn is a pass.
    Nowhere,
    /// Still in play.
    At(Place),
    /// In a burrow, where it found this many carrots.
    Burrow(u8),
    Valley,
    /// It ended on the fox's cell.
    RanIntoFox,
    /// The fox's move caught it.
    Overtaken,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub turn: Turn,
    pub end: End,
    pub after: Position,
}

impl Choice {
    /// `None` if the turn is illegal.
    pub fn of(position: &Position, turn: Turn) -> Option<Self> {
        let mut end = turn.mv.from().map_or(End::Nowhere, End::At);
        let follow = |event| match event {
            Event::Hopped { to, .. } | Event::Bumped { to } => end = End::At(to),
            Event::Hid { carrots, .. } => end = End::Burrow(carrots),
            Event::Arrived { .. } => end = End::Valley,
            Event::RanIntoFox => end = End::RanIntoFox,
            Event::Caught { place, .. } if end == End::At(place) => end = End::Overtaken,
            _ => {}
        };
        let after = position.play_telling(turn, follow).ok()?;
        Some(Self { turn, end, after })
    }

    /// Every legal choice for a roll.
    pub fn all(position: &Position, roll: Roll) -> impl Iterator<Item = Self> {
        position.turns(roll).filter_map(|turn| Self::of(position, turn))
    }

    /// The choices that keep the moving bunny from the fox, as far as any does.
    pub fn harmless(position: &Position, roll: Roll) -> Vec<Self> {
        let mut choices: Vec<_> = Self::all(position, roll).collect();
        for harm in [End::RanIntoFox, End::Overtaken] {
            prefer(&mut choices, |choice| choice.end != harm);
        }
        choices
    }
}

/// Keeps only the choices that are liked, unless none is.
pub fn prefer(choices: &mut Vec<Choice>, liked: impl Fn(&Choice) -> bool) {
    if choices.iter().any(&liked) {
        choices.retain(liked);
    }
}

/// The first of the items with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let mut best = None;
    for item in items {
        let score = score(&item);
        if best.as_ref().is_none_or(|&(_, highest)| score > highest) {
            best = Some((item, score));
        }
    }
    best.map(|(item, _)| item)
}
