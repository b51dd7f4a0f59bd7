//! What adults and hosts can set, and how a setting is changed.

mod keys;
mod table;

pub use keys::{Pairs, url_keys, with_changes};
pub use table::{Chair, Litter, Table};

use carrot_rules::{HouseRules, Player};

use super::Lesson;
use super::save::Colour;
use crate::text::Language;

pub struct Settings {
    pub language: Language,
    pub speed: Speed,
    pub motion: Motion,
    pub table: Table,
    switches: [bool; Switch::ALL.len()],
    /// One bit for each lesson that has been shown.
    taught: u32,
    /// Whether storage or the URL said anything of what game is played.
    pub(super) table_is_chosen: bool,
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
}

impl Switch {
    /// Each switch in the order above, with its key and its default.
    const ALL: [(&str, bool); 11] = [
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
    pub const WORDS: &[(&str, Self)] =
        &[("slow", Self::Slow), ("normal", Self::Normal), ("fast", Self::Fast)];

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
    /// No animation and no waiting.
    Off,
}

impl Motion {
    pub const WORDS: &[(&str, Self)] =
        &[("on", Self::On), ("reduced", Self::Reduced), ("off", Self::Off)];
}

/// A `usize` is the number of a chair.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Language(Language),
    Speed(Speed),
    Motion(Motion),
    Switch(Switch, bool),
    Taught(Lesson),
    Reteach,
    Player(usize, Option<Player>),
    Colour(usize, Colour),
    Name(usize, String),
    Help(usize, bool),
    Bunnies(usize, Litter),
    AllBunnies(Litter),
    /// `None` leaves it to chance.
    First(Option<usize>),
    Gentle(bool),
    Rules(HouseRules),
    Team(bool),
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn has_taught(&self, lesson: Lesson) -> bool {
        self.taught & 1 << lesson as u32 != 0
    }

    /// How long something that takes `ms` at normal speed takes now.
    pub fn paced(&self, ms: u32) -> u32 {
        if self.motion == Motion::Off { 0 } else { self.speed.scale(ms) }
    }

    /// Makes a change, and returns what differs, if anything does. Only that is stored, so a
    /// URL's presets do not outlast the visit.
    pub(super) fn change(&mut self, change: Change) -> Option<Pairs> {
        let before = self.pairs();
        let table = &mut self.table;
        match change {
            Change::Language(language) => self.language = language,
            Change::Speed(speed) => self.speed = speed,
            Change::Motion(motion) => self.motion = motion,
            Change::Switch(switch, on) => self.switches[switch as usize] = on,
            Change::Taught(lesson) => self.taught |= 1 << lesson as u32,
            Change::Reteach => (self.taught, self.switches[Switch::Lessons as usize]) = (0, true),
            Change::Player(chair, player) => table.seat(chair, player),
            Change::Colour(chair, colour) => table.dress(chair, colour),
            Change::Name(chair, name) => table.chairs.get_mut(chair)?.look.rename(&name),
            Change::Help(chair, help) => table.chairs.get_mut(chair)?.look.help = help,
            Change::Bunnies(chair, litter) => table.chairs.get_mut(chair)?.bunnies = litter,
            Change::AllBunnies(litter) => table.give_all(litter),
            Change::First(chair) => table.first = chair,
            Change::Gentle(gentle) => table.make_gentle(gentle),
            Change::Rules(rules) => table.rules = rules,
            Change::Team(team) => table.team = team,
        }
        let mut changes = self.pairs();
        changes.retain(|pair| !before.contains(pair));
        (!changes.is_empty()).then_some(changes)
    }
}

/// The word for a value, from a table of words.
pub fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, candidate)| *candidate == value).map_or("", |(word, _)| word)
}
