//! What went wrong in a puzzle that was lost.

use carrot_rules::{Attempt, CELLS, Event, Outcome, Place, Puzzle, Turn};

/// What the board marks before time runs back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The stones on which the fox set foot in the last turn, and where she met the bunny.
    Caught { steps: Vec<Place>, at: Place },
    /// For each bunny in play, the stones between it and the next way off the path.
    Short(Vec<Vec<Place>>),
}

impl Slip {
    /// `None` unless this turn loses the puzzle.
    pub(super) fn of(before: &Attempt, turn: Turn) -> Option<Self> {
        let (mut steps, mut at) = (vec![before.fox().cell()], None);
        let after = before.play_telling(turn, |event| match event {
            Event::RanIntoFox => at = Some(before.fox().cell()),
            Event::FoxStepped { to } if at.is_none() => steps.push(to.cell()),
            Event::Caught { seat: Puzzle::CHILD, place, .. } => at = at.or(Some(place)),
            _ => {}
        });
        let after = after.ok()?;
        match after.outcome()? {
            Outcome::Caught => Some(Self::Caught { steps, at: at? }),
            Outcome::OutOfDice => {
                Some(Self::Short(after.bunnies().places().map(way_off).collect()))
            }
            Outcome::Safe => None,
        }
    }
}

/// From a bunny's place to the next burrow's door, or else to the last stone.
fn way_off(from: Place) -> Vec<Place> {
    let last = from.burrow_within(CELLS).map_or(CELLS, |burrow| burrow.door().number());
    (from.number()..=last).filter_map(Place::new).collect()
}
