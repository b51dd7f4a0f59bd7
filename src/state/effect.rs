//! What the reducer asks of the world outside it.

use super::settings::Pairs;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sends the alarm back after this many milliseconds, in place of any other of its timer.
    Wake(Alarm, u32),
    DrawSeed,
    SaveGame(String),
    /// The settings that have changed.
    SaveSettings(Pairs),
    /// Keeps a save that cannot be opened; until it is kept, it must not be overwritten.
    SetAside(String),
    Ambience(Ambience),
    Sound(Sound),
    /// Speaks, in place of whatever is being said.
    Say(String),
    Focus(Focus),
    /// Posts this JSON to the parent window as an object.
    Report(String),
    /// Posts this text to the parent window as it is.
    Post(String),
    Warn(String),
    Download(String),
    Copy(String),
    /// Takes an opened link out of the address, so that a reload does not open it again.
    ClearFragment,
    Print,
    Install,
    ToggleFullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The game's next step.
    Step,
    /// The end of the moment in which taps are ignored.
    Guard,
    /// The pointing paw.
    Idle,
    /// The highlight's next move, in one-switch play.
    Scan,
    /// The end of a lesson.
    Lesson,
}

impl Timer {
    pub const COUNT: usize = Self::Lesson as usize + 1;
}

/// One setting of a timer. Only the latest is heeded, so no stale one can act on a later step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm {
    pub timer: Timer,
    pub id: u32,
}

/// What lasts until it is changed. Volumes are percentages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambience {
    pub language: Language,
    pub effects: u8,
    pub music: u8,
    pub speech: u8,
    /// Whether a new release may take over now.
    pub between_games: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    YourTurn,
    Rattle,
    /// The note rises with the count.
    Count(u8),
    Bump,
    Carrots,
    Snug,
    Valley,
    FoxStep,
    Tagged,
    FoxSpeedsUp,
    Warning,
    Undo,
    Fanfare,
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
