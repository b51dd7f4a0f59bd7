//! What the browser tells the reducer.

use carrot_trail::ChildId;

use super::address::Address;
use super::device::{Abilities, DeviceNews};
use super::effect::Pack;
use super::host::HostNews;
use super::request::Request;
use super::storage::{SetAside, StorageFault, StorageNews};
use super::timers::Alarm;
use crate::input::Press;
use crate::settings::Day;

/// What the page finds when it opens.
#[derive(Default)]
pub struct Start {
    pub seed: u64,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// The URL's parameters.
    pub presets: Vec<(&'static str, String)>,
    pub address: Address,
    pub settings: Option<String>,
    pub game: Option<String>,
    pub shelf: Option<String>,
    /// Who was playing in this tab before a reload.
    pub child: Option<ChildId>,
    pub today: Day,
    pub progress: Option<String>,
    pub set_aside: Vec<SetAside>,
    pub storage_fault: Option<StorageFault>,
    pub abilities: Abilities,
    pub is_framed: bool,
    pub is_hidden: bool,
    /// The page has reloaded itself on the first screen, to switch to a new release.
    pub is_updated: bool,
    /// Play was pressed while the page was loading.
    pub play_was_pressed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Comes before the tap that it causes, with its time in milliseconds.
    Press(Press, u32),
    /// A key that stands for a control.
    Key(Request),
    Alarm(Alarm),
    /// The browser's Back, while it has something to close.
    Back,
    Device(DeviceNews),
    Host(HostNews),
    Storage(StorageNews),
    /// A pack has arrived.
    Pack(Pack),
    /// Fresh entropy, in answer to `Effect::DrawSeed`.
    Seed(u64),
    Today(Day),
    /// Storage holds a game that this tab did not write.
    StoredGame(String),
    /// Storage holds waiting games that this tab did not write.
    StoredShelf(String),
    /// Storage holds settings that this tab did not write.
    StoredSettings(String),
    /// Storage holds progress that this tab did not write.
    StoredProgress(String),
    /// The address has this after its `#`.
    Fragment(String),
}
