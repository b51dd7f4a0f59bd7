//! A person's choice of move, laid out so that the board needs no rules to draw it.

use carrot_bots::{Hint, Outlook};
use carrot_rules::{Event, Move, Place, Position, Roll, Turn};

use super::{Cue, Spot};

pub struct Choice {
    roll: Roll,
    /// The places of the bunnies that can move.
    pub bunnies: Vec<Place>,
    pub picked: Option<Place>,
    /// The picked bunny's moves.
    pub ends: Vec<End>,
    /// The losing move that has had its first tap.
    pub warned: Option<Move>,
    pub hint: Option<Hint>,
}

/// Where a turn would take its bunny.
#[derive(Clone)]
pub struct End {
    pub turn: Turn,
    /// The cells that it hops on.
    pub path: Vec<Place>,
    /// `None` for a pass.
    pub spot: Option<Spot>,
    pub carrots: u8,
    /// Whether the fox has it before the turn is out.
    pub lost: bool,
    /// Only for a seat that has help, and a bunny that is not lost.
    pub outlook: Option<Outlook>,
}

impl End {
    pub(super) fn of(position: &Position, turn: Turn, helped: bool) -> Self {
        let outlook = carrot_bots::outlook(position, turn);
        let lost = outlook.is_some_and(|outlook| outlook.percent == 0);
        let outlook = outlook.filter(|_| helped && !lost);
        let mut end = Self { turn, path: Vec::new(), spot: None, carrots: 0, lost, outlook };
        let played = position.play_telling(turn, |event| {
            end.spot = Spot::reached_in(event).or(end.spot);
            match event {
                Event::Hopped { to, .. } => end.path.push(to),
                Event::Bumped { .. } => drop(end.path.pop()),
                Event::Hid { carrots, .. } | Event::Arrived { carrots } => end.carrots = carrots,
                _ => {}
            }
        });
        debug_assert!(played.is_ok(), "only legal turns are laid out");
        end
    }
}

impl Choice {
    /// Where only one bunny can move, it is picked already.
    pub(super) fn new(position: &Position, roll: Roll, helped: bool) -> Self {
        let mut bunnies: Vec<_> = position.turns(roll).filter_map(|turn| turn.mv.from()).collect();
        bunnies.dedup();
        let mut choice =
            Self { roll, bunnies, picked: None, ends: Vec::new(), warned: None, hint: None };
        if let [only] = choice.bunnies[..] {
            choice.hold(position, Some(only), helped);
        }
        choice
    }

    /// Whether the bunny at this place should catch the eye: any that can move, until one is
    /// picked, and the others again if the picked one can only be lost.
    pub fn offers(&self, place: Place) -> bool {
        self.picked != Some(place) && self.ends.iter().all(|end| end.lost)
    }

    /// Picks a bunny. A second tap on it changes nothing, unless one of its ends lies on
    /// another bunny that can move: then it is put down, so that the other can be reached.
    pub(super) fn pick(&mut self, position: &Position, place: Place, helped: bool) -> Option<Cue> {
        let covers = |bunny: &Place| {
            self.ends.iter().any(|end| *bunny != place && end.spot == Some(Spot::Place(*bunny)))
        };
        let picked = match self.picked {
            _ if !self.bunnies.contains(&place) => return None,
            Some(picked) if picked == place && self.bunnies.iter().any(covers) => None,
            _ => Some(place),
        };
        self.hold(position, picked, helped);
        self.hint = self.hint.filter(|hint| hint.turn.mv.from() == picked);
        Some(Cue::Picked)
    }

    pub(super) fn hint(&mut self, position: &Position) -> Option<Cue> {
        let hint = carrot_bots::hint(position, self.roll)?;
        self.hold(position, hint.turn.mv.from(), true);
        self.hint = Some(hint);
        Some(Cue::Hinted(hint.reason))
    }

    fn hold(&mut self, position: &Position, picked: Option<Place>, helped: bool) {
        let turns = position.turns(self.roll).filter(|turn| turn.mv.from() == picked);
        self.ends = turns.map(|turn| End::of(position, turn, helped)).collect();
        self.picked = picked;
        self.warned = None;
    }
}
