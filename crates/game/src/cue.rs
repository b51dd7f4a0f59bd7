//! Cues: the steps of a session, each with all the facts needed to tell it.

use carrot_bots::Reason;
use carrot_rules::{Burrow, Fox, Place, Position, Roll, Seat, Spring};
use carrot_trail::Idea;

use crate::puzzle::Clue;
use crate::spot::Spot;

/// One step of a session. It is complete when it is made, so it reads the same whenever it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    TurnBegan {
        seat: Seat,
        is_first_turn: bool,
        has_bunnies: bool,
        /// The fox is near the warren, and this seat has a bunny in it.
        must_leave_warren: bool,
    },
    /// The die is in the air, and its roll is in the record.
    Thrown,
    Rolled {
        seat: Seat,
        roll: Roll,
        has_bunnies: bool,
    },
    /// A person has a choice, or has picked another bunny.
    Offered {
        seat: Seat,
        is_picked: bool,
        /// The carrots in the burrow that the picked bunny can reach, if it can reach one.
        in_burrow: Option<u8>,
    },
    Picked,
    /// The move that was asked for would lose its bunny.
    Warned,
    /// A person's only move loses its bunny, and is about to be made.
    Forewarned,
    Hinted(Reason),
    /// The turn is in the record. The cues that show it come next.
    Played,
    Passed {
        seat: Seat,
        fox_moves: bool,
    },
    Hopped {
        seat: Seat,
        to: Place,
        /// From 1.
        step: u8,
        /// Whether the bunny's move ends on this cell.
        stops: bool,
    },
    /// The bunny could not stay on its cell, and went back one place.
    Bounced {
        seat: Seat,
        off: Obstacle,
        to: Place,
        stops: bool,
    },
    /// The bunny's run ended on a spring, which carried it.
    Sprang {
        seat: Seat,
        spring: Spring,
        /// The spring's end, or the fox's cell if she stops a bunny that slides past her.
        to: Place,
    },
    TookTreat {
        seat: Seat,
        cell: Place,
    },
    Hid {
        seat: Seat,
        burrow: Burrow,
        carrots: u8,
    },
    Arrived {
        seat: Seat,
        carrots: u8,
    },
    FoxStepped {
        to: Fox,
        /// Her steps to the warren, when she is near and a bunny is still in it.
        countdown: Option<u8>,
    },
    /// The fox has all of a seat's bunnies at one place.
    Caught {
        seat: Seat,
        place: Place,
        count: u8,
    },
    /// The bunny has got away, to this spot, from where the fox's next move would have caught it.
    Escaped {
        seat: Seat,
        spot: Spot,
    },
    FoxSpedUp,
    Undone,
    FeastBegan,
    /// The baskets have been counted up to this number.
    Counted(u8),
    Ended(Position),
    /// In the story, in place of `TurnBegan`.
    ActBegan(Act),
    /// The story's next turn belongs to the same act.
    ActWentOn,
    StoryEnded,
    PuzzleBegan {
        idea: Idea,
        fox_is_fast: bool,
    },
    Advised(Clue),
    /// Time has run back by one turn, after a puzzle was lost.
    Rewound,
    PuzzleEnded {
        ending: Ending,
        carrots: u8,
    },
}

/// Why a bunny could not stay on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    FullCell,
    SleepyFox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// The bunnies at home dream of the Valley.
    Dream,
    /// The child picks her bunny.
    Pick,
    /// She rolls for the first time.
    Roll,
    /// With the fox far off, she may hide or run.
    Far,
    /// The bunny that ran has five carrots, and the one that hid has one.
    Valley,
    /// She rolls with the fox close behind.
    Chase,
    /// She may hide or run again.
    Near,
    /// The bunny that ran has been tagged, and is none the worse.
    Tag,
    /// She is shown the carrots that she has earned.
    Harvest,
}

impl Act {
    pub const ALL: [Self; 9] = [
        Self::Dream,
        Self::Pick,
        Self::Roll,
        Self::Far,
        Self::Valley,
        Self::Chase,
        Self::Near,
        Self::Tag,
        Self::Harvest,
    ];
}

/// The great moments of a game. The first of each gets a close-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Arrival,
    Escape,
    Tag,
}

/// What a puzzle's hint shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Bunny,
    Move,
    /// The way back to where the golden ending was in reach.
    Undo,
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Caught,
    OutOfDice,
    Safe,
    Golden,
}

impl Ending {
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Caught | Self::OutOfDice)
    }
}

impl Cue {
    /// Where this step takes the moving bunny.
    pub(crate) fn spot_reached(self) -> Option<Spot> {
        match self {
            Self::Hopped { to, .. } | Self::Bounced { to, .. } | Self::Sprang { to, .. } => {
                Some(Spot::Place(to))
            }
            Self::Hid { burrow, .. } => Some(Spot::Burrow(burrow)),
            Self::Arrived { .. } => Some(Spot::Valley),
            _ => None,
        }
    }

    /// With the seat whose bunny it happens to.
    pub fn highlight(self) -> Option<(Highlight, Seat)> {
        match self {
            Self::Arrived { seat, .. } => Some((Highlight::Arrival, seat)),
            Self::Escaped { seat, .. } => Some((Highlight::Escape, seat)),
            Self::Caught { seat, .. } => Some((Highlight::Tag, seat)),
            _ => None,
        }
    }

    /// Whether a game's save is different after this step.
    pub fn changes_save(self) -> bool {
        matches!(self, Self::Thrown | Self::Played | Self::Undone | Self::Ended(_))
    }

    /// Whether this step leaves the moving bunny on a cell that it will hop on from.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Hopped { stops: false, .. } | Self::Bounced { stops: false, .. })
    }
}
