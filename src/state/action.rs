//! Everything that can happen to the page.

use super::game::Input;
use super::settings::Change;
use super::{Alarm, Install, Lesson, StorageFault};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Tap(Tap),
    Alarm(Alarm),
    Hidden(bool),
    /// The game's frame has gained or lost the focus.
    Focused(bool),
    /// A message from the parent window, as text.
    Host(String),
    /// Fresh entropy, in answer to `Effect::DrawSeed`.
    Seed(u64),
    /// Storage holds a game that this tab did not write.
    Stored(String),
    /// How the last write went.
    StorageFault(Option<StorageFault>),
    /// An adult has chosen a file to open.
    File(Vec<u8>),
    /// The address has this after its `#`.
    Fragment(String),
    Install(Install),
    OfflineReady,
}

/// What a person does, by finger, key or switch.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    Play,
    Again,
    Game(Input),
    Change(Change),
    /// Says where everything stands.
    Describe,
    Menu,
    Leave,
    /// Returns to the game that was left.
    Return,
    HowToPlay(Lesson),
    Chair(usize),
    Gate,
    Answer(String),
    /// Agrees to replace the game in progress.
    Replace,
    Close,
    DismissNotice,
    /// Steps through the saved game, once it is over.
    Replay,
    Export,
    ExportSetAside(usize),
    CopyLink,
    Print,
    Install,
    Fullscreen,
}

impl From<Input> for Tap {
    fn from(input: Input) -> Self {
        Self::Game(input)
    }
}

impl From<Change> for Tap {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}
