//! The state in which the page opens.

use super::settings::Settings;
use super::{Effect, Install, Screen, State, StorageFault};
use crate::text::Language;

/// What the browser allows here. What it does not is hidden.
#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub framed: bool,
    /// Downloads and printing, which a sandboxed frame lacks.
    pub files: bool,
    pub fullscreen: bool,
    /// The page's address without query or fragment, for links to a game.
    pub address: String,
}

/// What the page finds when it opens.
#[derive(Default)]
pub struct Start {
    pub seed: u64,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// The URL's parameters.
    pub presets: Vec<(&'static str, String)>,
    pub fragment: String,
    pub settings: Option<String>,
    pub game: Option<String>,
    pub set_aside: Vec<String>,
    pub storage_fault: Option<StorageFault>,
    pub abilities: Abilities,
    pub hidden: bool,
}

impl State {
    pub fn start(start: Start) -> (Self, Vec<Effect>) {
        let language = start.languages.iter().find_map(|tag| Language::from_tag(tag));
        let mut settings =
            Settings::restored(language.unwrap_or_default(), start.settings.as_deref());
        let mut effects = Vec::new();
        for (key, value) in &start.presets {
            if settings.read(key, value).is_none() {
                effects.push(Effect::Warn(format!(
                    "Carrot Valley ignores {key}={value}: no such value"
                )));
            }
        }
        let mut state = Self {
            settings,
            screen: Screen::Home,
            dialog: None,
            game: None,
            notice: None,
            narration: Default::default(),
            pacing: Default::default(),
            host: Default::default(),
            abilities: start.abilities,
            install: Install::Unavailable,
            offline_ready: false,
            storage_fault: start.storage_fault,
            set_aside: start.set_aside,
            table_changed: false,
            hidden: start.hidden,
            seed: start.seed,
            effects,
        };
        if let Some(text) = start.game {
            state.adopt(text);
        }
        // The table may have been changed in the last visit, with the saved game under way.
        let Settings { table, table_is_chosen, .. } = &state.settings;
        state.table_changed = *table_is_chosen
            && state.game.as_ref().is_some_and(|game| !table.would_play(&game.save.record));
        state.report_ready();
        state.open_link(&start.fragment);
        let effects = state.settle(None, false);
        (state, effects)
    }
}
