//! What a control on any screen can ask for. A screen's other controls send its own messages.

use carrot_game::{Input, Save};

use super::dialogs::DialogRequest;
use crate::narration::Sound;
use crate::settings::{Change, LookChange};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Goes to the session on the board.
    Board(Input),
    Go(Route),
    Dialog(DialogRequest),
    Change(Change),
    /// Changes a seat of the stored game alone.
    ChangeSeat(usize, LookChange),
    /// Adds a child, and gives her this chair.
    SeatNewChild(usize),
    /// A touch on something that answers with a sound, and changes nothing.
    Poke(Sound),
    /// Something has been lifted or put down. That is never one of a run of taps.
    Dragged,
    /// A carried bunny is over this stone of its way, counted from 1.
    Count(u8),
    /// Says where everything stands.
    Describe,
    Fullscreen,
}

/// A way to another screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// To the waiting game, or else to the story or a new game. It asks which, if the table has
    /// been changed since.
    Play,
    /// To the waiting game, or else to the first screen.
    Resume,
    /// To a new game, in place of the one that waits for her.
    Begin(Box<Save>),
    /// The same, after a question if one does wait.
    Offer(Box<Save>),
    /// To a game from elsewhere: as a replay if it is over, and after a question if it would
    /// replace an unfinished one.
    Open(Box<Save>),
    Story,
    Map,
    Puzzle(Origin),
    Garden,
    /// To the board that she lays out herself, which then is the board of the next game.
    Editor,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The trail, at this index.
    Stop(usize),
    /// The generator, with this seed.
    Endless(u64),
}

impl From<Input> for Request {
    fn from(input: Input) -> Self {
        Self::Board(input)
    }
}

impl From<Route> for Request {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

impl From<DialogRequest> for Request {
    fn from(request: DialogRequest) -> Self {
        Self::Dialog(request)
    }
}

impl From<Change> for Request {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}
