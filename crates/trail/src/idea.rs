//! What each chapter teaches, and the test of whether a puzzle needs it.

use carrot_bots::solve;
use carrot_rules::{Event, Outcome, Puzzle};

use crate::players::SimplePlayer;

/// The idea of a chapter. They are in the order of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Idea {
    /// Count to the Valley, which pays more than a burrow.
    Valley,
    /// Hide on the way when the Valley is too far.
    Hide,
    /// Give each die to the bunny that needs it.
    WhichBunny,
    /// Stop on a carrot, and do not hop over it.
    Treats,
    /// Hop over the fox, and do not land on her.
    HopOver,
    /// A short hop onto a mushroom goes further than a long one.
    Mushrooms,
    /// After a fox face, the fox moves.
    FoxFace,
    /// Only the first bunny into a burrow finds carrots.
    OneMeal,
    /// Leave the warren before the fox is at its door.
    Warren,
    /// A bunny falls back from a full cell.
    FullCells,
    /// Keep off the ice, unless it leads back to something good.
    Slides,
    /// On her second lap the fox takes two steps.
    FastFox,
    /// All of these together, where the greedy move fails.
    Riddles,
    /// Carrots, mushrooms and slides on one path.
    Everything,
}

impl Idea {
    /// In the order of the map.
    pub const ALL: [Self; 14] = [
        Self::Valley,
        Self::Hide,
        Self::WhichBunny,
        Self::Treats,
        Self::HopOver,
        Self::Mushrooms,
        Self::FoxFace,
        Self::OneMeal,
        Self::Warren,
        Self::FullCells,
        Self::Slides,
        Self::FastFox,
        Self::Riddles,
        Self::Everything,
    ];

    /// The idea of the chapter with this number.
    pub fn of_chapter(chapter: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.chapter() == chapter)
    }

    /// Its chapter's number, which is a name and not a place on the map.
    pub fn chapter(self) -> usize {
        [1, 2, 3, 11, 4, 12, 5, 6, 7, 8, 13, 9, 10, 14][self as usize]
    }

    /// The one after it on the map.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The one before it on the map.
    pub fn previous(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }

    /// Whether the puzzle can be solved, but a player who ignores this idea meets the chapter's
    /// trap and misses the golden ending.
    pub fn is_needed_by(self, puzzle: &Puzzle) -> bool {
        let Some(best) = solve(&puzzle.start()).best else { return false };
        let (end, events) = self.ignored_by().play(puzzle);
        let is_golden = end.outcome() == Some(Outcome::Safe) && end.bunnies().carrots() == best;
        !is_golden && self.is_trap(end.outcome(), &events)
    }

    fn ignored_by(self) -> SimplePlayer {
        match self {
            Self::Valley | Self::OneMeal | Self::Warren => SimplePlayer::Hasty,
            Self::Hide => SimplePlayer::NeverHides,
            Self::WhichBunny => SimplePlayer::MovesTheLeader,
            Self::HopOver | Self::FoxFace => SimplePlayer::OverlooksTheFox,
            Self::FullCells => SimplePlayer::OverlooksFriends,
            Self::FastFox => SimplePlayer::ExpectsASlowFox,
            Self::Treats => SimplePlayer::OverlooksTreats,
            Self::Mushrooms => SimplePlayer::OverlooksMushrooms,
            Self::Slides => SimplePlayer::OverlooksSlides,
            Self::Everything => SimplePlayer::OverlooksSurprises,
            Self::Riddles => SimplePlayer::Greedy,
        }
    }

    /// Whether a play went wrong in the way that this chapter is about.
    fn is_trap(self, outcome: Option<Outcome>, events: &[Event]) -> bool {
        let any = |test: fn(&Event) -> bool| events.iter().any(test);
        match self {
            Self::Valley | Self::Treats => outcome == Some(Outcome::Safe),
            Self::Hide => outcome == Some(Outcome::OutOfDice),
            Self::WhichBunny | Self::Mushrooms => outcome != Some(Outcome::Caught),
            Self::HopOver => events.contains(&Event::RanIntoFox),
            Self::FoxFace | Self::FastFox => {
                any(|event| matches!(event, Event::Caught { seat: Puzzle::CHILD, .. }))
            }
            Self::OneMeal => any(|event| matches!(event, Event::Hid { carrots: 0, .. })),
            // A fox face takes a bunny no further from the warren than its door.
            Self::Warren => {
                any(|event| matches!(event, Event::Caught { place, .. } if place.number() <= 1))
            }
            // A fall or a slide can harm or help, and a riddle has no one trap, so any miss counts.
            Self::FullCells | Self::Slides | Self::Riddles | Self::Everything => true,
        }
    }
}
