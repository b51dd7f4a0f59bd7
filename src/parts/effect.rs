//! What the reducer asks of the world outside it.

use carrot_sound::Tune;
use carrot_trail::{ChildId, Season};
use serde::Serialize;

use super::address::Address;
use super::timers::Alarm;
use crate::narration::{Sound, Speech, Subject};
use crate::settings::{Change, VoiceChoice};
use crate::text::Language;

pub type Effects = Vec<Effect>;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sends the alarm back after this many milliseconds, in place of any other of its timer.
    Wake(Alarm, u32),
    DrawSeed,
    ReadDay,
    LoadPack(Pack),
    SaveGame(String),
    /// The games that wait for other children.
    SaveShelf(String),
    SaveProgress(String),
    /// Makes this change to the settings in storage.
    SaveSettings(Change),
    /// Keeps a game or progress that cannot be opened; until it is kept, it must not be overwritten.
    SetAside(String),
    RemoveSetAside(String),
    /// Asks the browser not to clear the storage by itself.
    KeepStorage,
    Configure(BrowserSettings),
    Sound(Sound),
    Say(Speech),
    /// Drops whatever is being said of this, or waits to be said.
    Retract(Subject),
    /// Drops what waits to be said of an earlier step, and lets what has begun end.
    MoveOn,
    /// Stops the narrator.
    Hush,
    Focus(Focus),
    /// Tells the parent window, as an object.
    Report(Report),
    /// Posts this text to the parent window as it is.
    Post(String),
    Warn(String),
    Download(FileKind, String),
    /// Copies the link that is on the page.
    CopyLink,
    SetAddress(Address),
    Print,
    Install,
    ToggleFullscreen,
}

impl Effect {
    pub fn ignored_preset(key: &str, value: &str) -> Self {
        Self::Warn(format!("Carrot Valley ignores {key}={value}: no such value"))
    }
}

/// What a downloaded file holds, which sets its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Game,
    Progress,
    SetAside,
}

/// A folder of `static/packs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    Feast,
    Print,
    /// The map, and the creatures' troubles.
    Map,
    /// Where the puzzles' paths lead.
    Places,
    /// The gifts, those that are worn included.
    Garden,
    Season(Season),
}

impl Pack {
    pub fn name(self) -> &'static str {
        match self {
            Self::Feast => "feast",
            Self::Print => "print",
            Self::Map => "map",
            Self::Places => "places",
            Self::Garden => "garden",
            Self::Season(season) => season.word(),
        }
    }
}

/// A message to the host. Names never leave the page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Report {
    Ready { resumed: bool },
    Started { players: usize },
    Finished { scores: Vec<u8>, winners: Vec<usize> },
}

impl Report {
    /// Of the messages in both directions, under the key `carrotValley`.
    pub const VERSION: u8 = 1;

    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Marked<'a> {
            carrot_valley: u8,
            #[serde(flatten)]
            report: &'a Report,
        }
        serde_json::to_string(&Marked { carrot_valley: Self::VERSION, report: self })
            .expect("every key of a report is a string")
    }
}

/// What the browser keeps up until it is told otherwise. Volumes are percentages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BrowserSettings {
    pub language: Language,
    /// Who is playing in this tab, which a reload must find again.
    pub child: ChildId,
    pub effects: u8,
    pub music: u8,
    pub speech: u8,
    pub tune: Tune,
    pub voice: VoiceChoice,
    /// Whether to download the language's recording, and store it for offline play.
    pub needs_recording: bool,
    /// Whether a new release may take over now.
    pub between_games: bool,
    /// Whether a game or a puzzle is on the board, neither paused nor over.
    pub is_playing: bool,
    /// Whether the screen must not dim.
    pub stays_awake: bool,
    /// Whether Back has something to close before it leaves the page.
    pub catches_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// To the main control of a new screen or dialog.
    Enter,
    /// To the control that the game now waits for, unless the person has gone to another.
    Follow,
    /// To the next control, in one-switch play.
    Next,
}
