//! Where a turn stands, what it waits for, and the ways in which it can be played.

use carrot_rules::{Burrow, Move, Place, Roll};

use crate::choice::{Choice, Destination};
use crate::cue::Cue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Roll,
    Tumble(Roll),
    /// A person has more than one move.
    Choose(Choice),
    /// A computer's move, or a person's only one, is shown before it is made.
    Preview(Destination),
    /// A person who counts by hand has chosen this move, and has not yet taken its first hop.
    Count(Destination),
    /// The board shows `cues[shown]` of a turn.
    Play {
        roll: Roll,
        cues: Vec<Cue>,
        shown: usize,
    },
    /// The carrots are being counted out.
    Feast {
        counted: u8,
    },
    /// Time is running back, after a puzzle was lost.
    Rewind,
    Over,
}

impl Phase {
    /// The step of a turn that the board is showing.
    pub fn cue(&self) -> Option<Cue> {
        match self {
            Self::Play { cues, shown, .. } => cues.get(*shown).copied(),
            _ => None,
        }
    }

    /// The step of a turn that the board will show next.
    pub fn next_cue(&self) -> Option<Cue> {
        match self {
            Self::Play { cues, shown, .. } => cues.get(shown + 1).copied(),
            _ => None,
        }
    }

    /// Whether the board is showing the last step of a turn.
    pub fn is_last_step(&self) -> bool {
        self.cue().is_some() && self.next_cue().is_none()
    }

    /// The move that is settled, and not yet made.
    pub fn settled(&self) -> Option<&Destination> {
        if let Self::Preview(way) | Self::Count(way) = self { Some(way) } else { None }
    }

    /// What the die shows in this turn, once it has come to rest.
    pub fn die(&self) -> Option<Roll> {
        match self {
            Self::Choose(Choice { roll, .. }) | Self::Play { roll, .. } => Some(*roll),
            _ => self.settled().map(|way| way.turn.roll),
        }
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let Self::Choose(choice) = self { Some(choice) } else { None }
    }

    pub fn fox_is_next(&self) -> bool {
        matches!(self.next_cue(), Some(Cue::FoxStepped { .. }))
    }

    /// Whether the board has given way to the feast.
    pub fn has_ended(&self) -> bool {
        matches!(self, Self::Feast { .. } | Self::Over)
    }
}

/// What a person can ask of a session. Whatever does not fit its phase is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Roll,
    /// What a real die showed.
    Face(Roll),
    Pick(Place),
    /// Lights a quiet burrow.
    Knock(Burrow),
    Move(Move),
    /// Picks a bunny up to carry it.
    Lift(Place),
    /// Puts the carried bunny down at the end of this move.
    Carry(Move),
    /// Makes the losing move that she has been warned of.
    Confirm,
    /// Puts the bunny on its next stop, when counting by hand.
    Step,
    Hint,
    Undo,
    /// Skips an animation, or takes the step that waits for a tap.
    Hurry,
    /// Goes to where a replay or a puzzle stands after this many turns.
    Seek(usize),
}

/// What must happen for the session to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// A person rolls, chooses or starts again.
    Person,
    /// Anyone taps: in a classroom, in a replay or when counting by hand, nothing moves by itself.
    Tap,
    /// Something is shown for this many milliseconds.
    Show(u32),
    /// A computer player takes this long. Even with no waiting, its turn is a task of its own.
    Think(u32),
}

/// The settings that change how a session is played. They may differ from call to call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Every hop and every computer's roll waits for a tap.
    pub classroom: bool,
    /// People throw a die of their own and say what it shows.
    pub real_die: bool,
    /// A chosen move can be taken back.
    pub undo: bool,
    /// A move that loses its bunny must be confirmed.
    pub confirm_losses: bool,
    /// A burrow that is not worth hiding in is not lit.
    pub guides: bool,
    /// A tap on a bunny with one safe way to go moves it, one on a quiet burrow only lights it, and
    /// a person with no bunny need not roll.
    pub shortcuts: bool,
    /// People move their bunnies themselves, a step at a time.
    pub count_by_hand: bool,
    /// After a puzzle is lost, time runs back by itself.
    pub rewinds: bool,
}
