//! What the screens share. Each part owns its fields and knows no screen.
//!
//! Nothing here does I/O, reads a clock or draws entropy. What must happen outside is added to
//! [`Parts::effects`].

mod address;
mod bedtime;
mod children;
mod device;
mod dialogs;
mod effect;
mod family;
mod games;
mod gate;
mod host;
mod narrator;
mod news;
mod pacing;
mod packs;
mod preferences;
mod request;
mod storage;
mod timers;

pub use address::Address;
pub use device::{Abilities, DeviceNews, Install, Offline};
pub use dialogs::{Dialog, DialogRequest, Notice};
pub use effect::{BrowserSettings, Effect, Effects, FileKind, Focus, Pack, Report};
pub use games::is_hers;
pub use gate::Question;
pub use host::{Command, HostNews};
pub use news::{News, Start};
pub use pacing::Situation;
pub use request::{Origin, Request, Route};
pub use storage::{SetAside, StorageFault, StorageNews};
#[cfg(test)]
pub use timers::Alarm;
pub use timers::Timer;

use carrot_game::{Cue, Save};

use crate::input::Taps;
use crate::narration::{Cast, Rank, Sound, Speech};
use crate::settings::{Change, Settings, Switch, Table};
use crate::text::{Label, Language};

pub struct Parts {
    pub preferences: preferences::Preferences,
    pub dialogs: dialogs::Dialogs,
    pub games: games::Games,
    pub clock: bedtime::Clock,
    pub children: children::Children,
    pub narrator: narrator::Narrator,
    pub pacing: pacing::Pacing,
    pub taps: Taps,
    pub host: host::Host,
    pub device: device::Device,
    pub storage: storage::Storage,
    pub packs: packs::Packs,
    pub address: Address,
    /// The only source of chance.
    pub seed: u64,
    /// What the action under way has asked for so far.
    pub effects: Effects,
}

impl Parts {
    pub fn new(start: &Start) -> Self {
        let mut effects = Vec::new();
        let language = start.languages.iter().find_map(|tag| Language::from_tag(tag));
        let (language, stored) = (language.unwrap_or_default(), start.settings.as_deref());
        Self {
            preferences: preferences::Preferences::new(
                language,
                stored,
                &start.presets,
                &mut effects,
            ),
            dialogs: Default::default(),
            games: Default::default(),
            clock: Default::default(),
            children: Default::default(),
            narrator: Default::default(),
            pacing: Default::default(),
            taps: Default::default(),
            host: Default::default(),
            device: device::Device::new(start.abilities.clone(), start.is_hidden),
            storage: storage::Storage {
                fault: start.storage_fault,
                set_aside: start.set_aside.clone(),
            },
            packs: Default::default(),
            address: Address::default(),
            seed: start.seed,
            effects,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings().is_on(switch)
    }

    pub fn language(&self) -> Language {
        self.settings().language
    }

    pub fn captions_are_on(&self) -> bool {
        self.host.captions().unwrap_or(self.is_on(Switch::Captions))
    }

    /// The game that the child who is playing has left unfinished.
    pub fn waiting_game(&self) -> Option<&Save> {
        self.games.waiting(self.children.progress())
    }

    /// Whether the page is hidden, or the host has paused it.
    pub fn is_suspended(&self) -> bool {
        self.device.is_hidden() || self.host.is_paused()
    }

    /// Whether the game's clock stands still.
    pub fn is_paused(&self) -> bool {
        self.dialogs.top().is_some() || self.is_suspended()
    }

    /// Whether a tap that came now might not count.
    pub fn is_too_soon(&self) -> bool {
        self.pacing.is_settling() || !self.taps.has_paused()
    }

    /// Uses the seed up, and asks for the next.
    pub fn take_seed(&mut self) -> u64 {
        self.effects.push(Effect::DrawSeed);
        self.seed
    }

    /// A game at the table. `starter` is the chair that moves first, unless the table names one.
    pub fn new_game(&mut self, starter: Option<usize>) -> Option<Box<Save>> {
        let table = self.table();
        let table = Table { first: table.first.or(starter), ..table };
        table.new_game(self.take_seed(), self.children.child().board()).ok().map(Box::new)
    }

    /// Whether the table would give a game like this one.
    pub fn would_play(&self, game: &Save) -> bool {
        self.table().would_play(game, self.children.child().board())
    }

    pub fn sound(&mut self, sound: Sound) {
        self.effects.push(Effect::Sound(sound));
    }

    /// Says a label at once. It must be in `text::script`, so that it has a clip.
    pub fn say(&mut self, label: Label) {
        let phrase = self.language().label(label).into();
        self.effects.push(Effect::Say(Speech::new(phrase, Rank::Answer)));
    }

    /// Counts a stone aloud.
    pub fn count(&mut self, number: u8) {
        self.sound(Sound::Count(number));
        let word = self.language().number(number);
        self.effects.extend(word.map(|word| Effect::Say(Speech::new(word.into(), Rank::Answer))));
    }

    /// Tells the steps that a session has taken.
    pub fn tell(&mut self, cues: &[Cue], cast: &Cast) {
        for &cue in cues {
            self.pacing.note_step();
            let settings = self.preferences.settings();
            if let Some(lesson) = self.narrator.tell(cue, cast, settings, &mut self.effects) {
                self.change(Change::Taught(lesson));
            }
        }
    }
}
