//! The settings in force: the stored ones, with a URL's presets over them for this visit.

use super::effect::{Effect, Effects};
use crate::settings::{Change, Settings, is_table_key};
use crate::text::Language;

pub struct Preferences {
    settings: Settings,
    preset_keys: Vec<&'static str>,
}

impl Preferences {
    pub fn new(
        language: Language,
        stored: Option<&str>,
        presets: &[(&'static str, String)],
        effects: &mut Effects,
    ) -> Self {
        let mut settings = Settings::new(language);
        settings.restore(stored.unwrap_or_default(), &[]);
        let mut preset_keys = Vec::new();
        for (key, value) in presets {
            match settings.set(key, value) {
                Some(()) => preset_keys.push(*key),
                None => effects.push(Effect::ignored_preset(key, value)),
            }
        }
        Self { settings, preset_keys }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the URL says anything of what game is played.
    pub fn table_is_preset(&self) -> bool {
        self.preset_keys.iter().any(|key| is_table_key(key))
    }

    pub fn change(&mut self, change: Change, effects: &mut Effects) {
        change.apply(&mut self.settings);
        effects.push(Effect::SaveSettings(change));
    }

    /// Takes over what another tab has stored.
    pub fn adopt(&mut self, stored: &str) {
        self.settings.restore(stored, &self.preset_keys);
    }
}
