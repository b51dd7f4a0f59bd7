//! The record: the one format in which a game is saved, exported and given to tools.

#[cfg(feature = "bytes")]
mod bytes;
mod read;
mod write;

#[cfg(feature = "bytes")]
pub use bytes::Records;

use crate::file::RecordError;
use crate::{
    Event, IllegalTurn, MAX_PLAYERS, Player, Position, Roll, Seat, Setup, SetupError, Turn,
};

/// A game: its setup, who plays, and every turn so far. All its turns are legal.
///
/// It serialises as the object that [`Record::to_json`] writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    players: [Player; MAX_PLAYERS],
    turns: Vec<Turn>,
    rolled: Option<Roll>,
    position: Position,
}

impl Record {
    /// A game between people, before its first roll.
    pub fn new(setup: Setup) -> Self {
        Self {
            players: Default::default(),
            turns: Vec::new(),
            rolled: None,
            position: Position::new(setup),
        }
    }

    /// The same game, with one of these in each seat.
    pub fn with_players(mut self, players: &[Player]) -> Result<Self, SetupError> {
        self.setup().check_entries("seats", players.len())?;
        self.players[..players.len()].copy_from_slice(players);
        Ok(self)
    }

    /// Reads one record, and replays it. Unknown keys are ignored.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        read::record(text)
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record has only text keys, numbers and words")
    }

    /// What was agreed before the game.
    pub fn setup(&self) -> &Setup {
        self.position.setup()
    }

    /// Who sits in a seat.
    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat.index()]
    }

    /// The turns played so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The roll that is waiting for its move.
    pub fn rolled(&self) -> Option<Roll> {
        self.rolled
    }

    /// Where the turns have led.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Notes that the die is cast and the move not yet chosen.
    pub fn roll(&mut self, roll: Roll) -> Result<(), IllegalTurn> {
        self.position.turn().ok_or(IllegalTurn::GameOver)?;
        self.rolled = Some(roll);
        Ok(())
    }

    /// Plays a turn, which replaces any waiting roll, and tells what happened.
    /// An illegal turn changes nothing.
    pub fn play(&mut self, turn: Turn) -> Result<Vec<Event>, IllegalTurn> {
        let mut events = Vec::new();
        self.position = self.position.play_telling(turn, |event| events.push(event))?;
        self.turns.push(turn);
        self.rolled = None;
        Ok(events)
    }

    /// The game as it stood after at most this many turns, before the next roll.
    #[must_use]
    pub fn rewound(&self, turns: usize) -> Self {
        let mut earlier = Self { players: self.players, ..Self::new(*self.setup()) };
        for &turn in self.turns.iter().take(turns) {
            let replayed = earlier.play(turn);
            debug_assert!(replayed.is_ok(), "a record holds only legal turns");
        }
        earlier
    }
}
