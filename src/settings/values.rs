//! The settings and their values.

use carrot_game::Options;

use super::bedtime::Playtime;
use super::table::Table;
use crate::lesson::Lesson;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub speed: Speed,
    pub motion: Motion,
    pub voice: VoiceChoice,
    pub table: Table,
    /// The minutes of play in a day; 0 for no limit.
    pub daily_minutes: u32,
    pub playtime: Playtime,
    pub(super) switches: [bool; Switch::ALL.len()],
    /// One bit for each lesson that has been shown.
    pub(super) taught: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Governs the next three.
    Sound,
    Effects,
    Music,
    Speech,
    Captions,
    Guides,
    Lessons,
    Undo,
    Scan,
    Classroom,
    RealDie,
    CountByHand,
    /// On until the story has been seen or skipped.
    Story,
    /// The trail and the garden. Only a host turns them off.
    Journey,
    /// Every puzzle is open, reached or not.
    WholeTrail,
}

impl Switch {
    /// Each switch in the order above, with its key and its default.
    pub(super) const ALL: [(&str, bool); 15] = [
        ("sound", true),
        ("effects", true),
        ("music", true),
        ("speech", true),
        ("captions", false),
        ("guides", true),
        ("lessons", true),
        ("undo", true),
        ("scan", false),
        ("classroom", false),
        ("realdie", false),
        ("count", false),
        ("story", true),
        ("journey", true),
        ("wholetrail", false),
    ];

    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn word(self) -> &'static str {
        ["slow", "normal", "fast"][self as usize]
    }

    /// The styles scale their animations alike, by `--pace`.
    pub fn scale(self, ms: u32) -> u32 {
        match self {
            Self::Slow => ms * 3 / 2,
            Self::Normal => ms,
            Self::Fast => ms / 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    On,
    /// Nothing slides or bounces, but every step is still shown.
    Reduced,
    /// No animation and no waiting, as for a program that plays.
    Off,
}

impl Motion {
    pub const ALL: [Self; 3] = [Self::On, Self::Reduced, Self::Off];

    pub fn word(self) -> &'static str {
        ["on", "reduced", "off"][self as usize]
    }
}

/// Which voice the narrator has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VoiceChoice {
    /// The recording, unless the device has a voice that is known to be better.
    #[default]
    Auto,
    Recorded,
    Device,
}

impl VoiceChoice {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Recorded, Self::Device];

    pub fn word(self) -> &'static str {
        ["auto", "recorded", "device"][self as usize]
    }
}

impl Settings {
    /// The defaults.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            speed: Speed::Normal,
            motion: Motion::On,
            voice: VoiceChoice::Auto,
            table: Table::default(),
            daily_minutes: 0,
            playtime: Playtime::default(),
            switches: Switch::ALL.map(|(_, on)| on),
            taught: 0,
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn has_taught(&self, lesson: Lesson) -> bool {
        self.taught & 1 << lesson as u32 != 0
    }

    pub fn lessons_taught(&self) -> u32 {
        self.taught.count_ones()
    }

    /// Whether the next Play opens with the story.
    pub fn story_is_due(&self) -> bool {
        let is_wanted = self.is_on(Switch::Story) && self.is_on(Switch::Lessons);
        is_wanted && self.motion != Motion::Off && self.table.first_person().is_some()
    }

    /// How long something that takes `ms` at normal speed takes now.
    pub fn paced(&self, ms: u32) -> u32 {
        if self.motion == Motion::Off { 0 } else { self.speed.scale(ms) }
    }

    /// The part that a session needs.
    pub fn options(&self) -> Options {
        // With motion off a program may be playing, and every move must take the same clicks.
        let is_by_hand = self.motion != Motion::Off;
        Options {
            classroom: self.is_on(Switch::Classroom),
            real_die: self.is_on(Switch::RealDie),
            undo: self.is_on(Switch::Undo),
            confirm_losses: is_by_hand,
            guides: self.is_on(Switch::Guides),
            shortcuts: is_by_hand,
            rewinds: is_by_hand,
            count_by_hand: is_by_hand && self.is_on(Switch::CountByHand),
        }
    }
}
