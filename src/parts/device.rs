//! What the browser can do here, and what it has reported.

use super::effect::{BrowserSettings, Effect, Effects};
use crate::text::Language;

/// What the browser allows here. A control for anything else is hidden.
#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub download: bool,
    pub print: bool,
    pub fullscreen: bool,
    /// The page's address without query or fragment, for links to a game. A page on disk has none:
    /// its link would open nowhere else, and would show the folders. Nor has one on a portal.
    pub address: Option<String>,
    /// Whether this is a portal's package, which loads the portal's script.
    pub is_on_portal: bool,
}

/// How the game can be put on the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Install {
    #[default]
    Unavailable,
    /// The browser offers a prompt.
    Offered,
    /// Through the share menu, as on iOS.
    ByHand,
}

/// Whether the game and its voice are on the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offline {
    Ready,
    Storing,
    #[default]
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceNews {
    Hidden(bool),
    Fullscreen(bool),
    Install(Install),
    Offline(Offline),
    /// The languages that the device has a voice for, as a set of `Language::bit`.
    Voices(u32),
    /// Whether the link was copied.
    Copied(bool),
}

#[derive(Default)]
pub struct Device {
    abilities: Abilities,
    is_hidden: bool,
    is_fullscreen: bool,
    offline: Offline,
    install: Install,
    voices: u32,
    copied: Option<bool>,
    /// As the browser was last told.
    settings: Option<BrowserSettings>,
}

impl Device {
    pub fn new(abilities: Abilities, is_hidden: bool) -> Self {
        Self { abilities, is_hidden, ..Self::default() }
    }

    pub fn abilities(&self) -> &Abilities {
        &self.abilities
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    pub fn offline(&self) -> Offline {
        self.offline
    }

    pub fn install(&self) -> Install {
        self.install
    }

    pub fn has_voice(&self, language: Language) -> bool {
        self.voices & language.bit() != 0
    }

    /// How copying the link went, since the adults' page was opened.
    pub fn copied(&self) -> Option<bool> {
        self.copied
    }

    pub fn hear(&mut self, news: DeviceNews) {
        match news {
            DeviceNews::Hidden(hidden) => self.is_hidden = hidden,
            DeviceNews::Fullscreen(fullscreen) => self.is_fullscreen = fullscreen,
            DeviceNews::Install(install) => self.install = install,
            DeviceNews::Offline(offline) => self.offline = offline,
            DeviceNews::Voices(voices) => self.voices = voices,
            DeviceNews::Copied(copied) => self.copied = Some(copied),
        }
    }

    pub fn forget_copying(&mut self) {
        self.copied = None;
    }

    /// A change goes before the other effects, since it sets their volume and language.
    pub fn configure(&mut self, settings: BrowserSettings, effects: &mut Effects) {
        if self.settings.replace(settings) != Some(settings) {
            effects.insert(0, Effect::Configure(settings));
        }
    }
}
