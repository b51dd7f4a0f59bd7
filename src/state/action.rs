//! Everything that can happen to the page.

use carrot_game::Input;

use super::device::{DeviceNews, DeviceRequest};
use super::effect::{Alarm, Pack};
use super::games::{GameRequest, StoryRequest};
use super::host::HostNews;
use super::journey::JourneyRequest;
use super::navigation::DialogRequest;
use super::storage::{StorageNews, StorageRequest};
use crate::narration::Sound;
use crate::settings::{Change, LookChange};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A click is about to be handled: at this point, in CSS pixels, or by a key or a program.
    Touch(Option<(i32, i32)>),
    Tap(Tap),
    Alarm(Alarm),
    /// The browser's Back, while it has something to close.
    Back,
    Device(DeviceNews),
    Host(HostNews),
    Storage(StorageNews),
    /// In answer to `Effect::LoadPack`.
    Pack {
        pack: Pack,
        has_arrived: bool,
    },
    /// Fresh entropy, in answer to `Effect::DrawSeed`.
    Seed(u64),
    /// Storage holds a game that this tab did not write.
    StoredGame(String),
    /// Storage holds settings that this tab did not write.
    StoredSettings(String),
    /// Storage holds progress that this tab did not write.
    StoredProgress(String),
    /// An adult has chosen a file to open.
    File(String),
    /// The address has this after its `#`.
    Fragment(String),
}

/// What a person does, by finger, key or switch, sorted by the part that answers it.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    Board(Input),
    Game(GameRequest),
    Change(Change),
    Dialog(DialogRequest),
    Device(DeviceRequest),
    Storage(StorageRequest),
    Story(StoryRequest),
    Journey(JourneyRequest),
    /// A touch on something that answers with a sound, and changes nothing.
    Poke(Sound),
    /// Says where everything stands.
    Describe,
}

/// Whose colour, name and help a control changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookOwner {
    /// A chair of the table, and its seat in the saved game if that has the table's players.
    Chair(usize),
    /// A seat of a saved game that has other players.
    Seat(usize),
}

impl LookOwner {
    pub fn tap(self, change: LookChange) -> Tap {
        match self {
            Self::Chair(chair) => Tap::Change(Change::Look(chair, change)),
            Self::Seat(seat) => Tap::Game(GameRequest::ChangeLook(seat, change)),
        }
    }
}
