//! One game as the page plays it. The rules change at once; the picture catches up step by step.

mod choice;
mod input;
mod scene;
mod steps;
mod undo;

pub use choice::{Choice, End};
pub use input::Input;
pub use scene::{Piece, Scene, Spot};

use carrot_bots::Reason;
use carrot_rules::{Event, Player, Position, Record, Roll, Seat};

use super::save::{Look, Save};
use super::settings::{Settings, Switch};

pub struct Game {
    pub save: Save,
    pub phase: Phase,
    /// What the board shows, which in [`Phase::Play`] is behind the record.
    pub scene: Scene,
    /// Whose turn the board shows.
    pub seat: Seat,
    /// The whole of a game that is being replayed.
    pub script: Option<Record>,
    cues: Vec<Cue>,
}

pub enum Phase {
    Roll,
    Tumble(Roll),
    /// A person has more than one move.
    Choose(Choice),
    /// A computer's move, or a person's only one, is shown before it is made.
    Preview(End),
    /// The board shows `events[shown]` of a turn.
    Play {
        roll: Roll,
        events: Vec<Event>,
        shown: usize,
    },
    /// The carrots are being counted out.
    Feast {
        counted: u8,
    },
    Over,
}

/// What must happen for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// A person rolls, chooses or starts again.
    Person,
    /// Anyone taps: in a classroom or a replay, nothing moves by itself.
    Tap,
    /// Something is shown for this many milliseconds.
    Show(u32),
    /// A computer player takes this long. Even with no waiting, its turn is a task of its own.
    Think(u32),
}

/// A step that the game has taken, to be saved and narrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Turn,
    Thrown,
    Rolled(Roll),
    Picked,
    Warned,
    Hinted(Reason),
    /// A turn is played; its bunny, if it has one, is bound for this spot.
    Moved(Option<Spot>),
    Happened(Event),
    Undone,
    Feast,
    Counted(u8),
    Cheered,
}

impl Cue {
    pub fn changes_record(&self) -> bool {
        matches!(self, Self::Thrown | Self::Moved(_) | Self::Undone)
    }
}

impl Game {
    /// Takes a game up where its record ends.
    pub fn new(save: Save) -> Self {
        let record = &save.record;
        let phase = match (record.position().turn(), record.rolled()) {
            (None, _) => Phase::Over,
            (_, Some(roll)) => Phase::Tumble(roll),
            (_, None) => Phase::Roll,
        };
        let seat = record.position().turn().unwrap_or(record.setup().first());
        Self { scene: Scene::of(record), save, phase, seat, script: None, cues: Vec::new() }
    }

    /// Opens a finished game at its start.
    pub fn replay(save: Save) -> Self {
        let script = save.record.clone();
        Self { script: Some(script), ..Self::new(Save { record: save.record.rewound(0), ..save }) }
    }

    /// The game with all its turns, wherever a replay of it stands.
    pub fn whole(&self) -> Save {
        Save {
            record: self.script.as_ref().unwrap_or(&self.save.record).clone(),
            ..self.save.clone()
        }
    }

    pub fn position(&self) -> &Position {
        self.save.record.position()
    }

    pub fn player(&self) -> Player {
        self.save.record.player(self.seat)
    }

    pub fn look(&self) -> &Look {
        self.save.look(self.seat)
    }

    /// What the die shows in this turn, once it has come to rest.
    pub fn landed(&self) -> Option<Roll> {
        match self.phase {
            Phase::Tumble(_) => None,
            Phase::Play { roll, .. } => Some(roll),
            _ => self.save.record.rolled(),
        }
    }

    /// The event that the board is showing.
    pub fn event(&self) -> Option<Event> {
        match &self.phase {
            Phase::Play { events, shown, .. } => events.get(*shown).copied(),
            _ => None,
        }
    }

    fn next_event(&self) -> Option<Event> {
        match &self.phase {
            Phase::Play { events, shown, .. } => events.get(shown + 1).copied(),
            _ => None,
        }
    }

    /// Whether the moving bunny is on a stone that it will hop on from.
    pub fn is_passing(&self) -> bool {
        self.next_event().and_then(Spot::reached_in).is_some()
    }

    /// Whether the board has given way to the feast.
    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Feast { .. } | Phase::Over)
    }

    pub fn fox_is_next(&self) -> bool {
        matches!(self.next_event(), Some(Event::FoxStepped { .. }))
    }

    /// The carrots that a seat is shown to have: at the feast, those counted so far.
    pub fn score(&self, seat: Seat) -> u8 {
        let score = self.scene.scores[seat.index()];
        if let Phase::Feast { counted } = self.phase { score.min(counted) } else { score }
    }

    /// Whether the seat is about to roll with no bunny left to move.
    pub fn throws_for_the_fox(&self) -> bool {
        matches!(self.phase, Phase::Roll | Phase::Tumble(_))
            && !self.position().bunnies(self.seat).any_in_play()
    }

    /// Whether a person is to say what their own die showed. Undone rolls come again instead.
    pub fn awaits_face(&self, settings: &Settings) -> bool {
        self.awaits_roll() && settings.is_on(Switch::RealDie) && !self.save.dice.has_kept()
    }

    pub fn awaits_roll(&self) -> bool {
        matches!(self.phase, Phase::Roll) && self.player() == Player::Human && self.script.is_none()
    }

    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Tells whose turn it is, when the game comes onto the board.
    pub(super) fn announce(&mut self) {
        if matches!(self.phase, Phase::Roll) {
            self.cues.push(Cue::Turn);
        }
    }

    fn rewind(&mut self, record: Record) {
        *self =
            Self { script: self.script.take(), ..Self::new(Save { record, ..self.save.clone() }) };
    }
}
