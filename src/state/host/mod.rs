//! Talking with a page that embeds the game.

mod springroll;

use carrot_json::Json;
use carrot_rules::{Position, Seat};

use super::settings::Switch;
use super::{Ambience, Effect, Screen, State};
use springroll::Container;

/// The key that marks our messages, and the version that it holds.
const MARK: &str = "carrotValley";
const VERSION: usize = 1;

/// What the host has asked for. None of it is stored.
#[derive(Default)]
pub struct Host {
    pub paused: bool,
    pub muted: bool,
    /// Overrides the setting.
    pub captions: Option<bool>,
    springroll: Container,
}

impl State {
    pub fn sound_is_on(&self) -> bool {
        self.settings.is_on(Switch::Sound) && !self.host.muted
    }

    pub fn captions_are_on(&self) -> bool {
        self.host.captions.unwrap_or(self.settings.is_on(Switch::Captions))
    }

    pub(super) fn ambience(&self) -> Ambience {
        let [effects, music, speech] = self.host.springroll.volumes();
        let audible = self.sound_is_on() && !self.is_asleep();
        let volume = |switch, percent| {
            if audible && self.settings.is_on(switch) { percent } else { 0 }
        };
        Ambience {
            language: self.settings.language,
            effects: volume(Switch::Effects, effects),
            music: volume(Switch::Music, music),
            speech: volume(Switch::Speech, speech),
            between_games: matches!(self.screen, Screen::Home) && self.dialog.is_none(),
        }
    }

    /// Acts on a message from the parent window. A malformed one is ignored.
    pub(super) fn hear_host(&mut self, text: &str) {
        if text == springroll::CONNECTED {
            self.greet_springroll();
        }
        let message = Json::or_null(text);
        let Some(kind) = message.get("type").text() else {
            return;
        };
        match message.get(MARK) {
            Json::Null => self.hear_springroll(kind, message.get("data")),
            version if version.whole() == Some(VERSION) => {
                match (kind, message.get("muted").flag()) {
                    ("pause", _) => self.host.paused = true,
                    ("resume", _) => self.host.paused = false,
                    ("mute", Some(muted)) => self.host.muted = muted,
                    ("start", _) => self.begin_at_table(),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    pub(super) fn report_ready(&mut self) {
        let resumed = self.in_progress().is_some();
        self.report("ready", if resumed { r#","resumed":true"# } else { r#","resumed":false"# });
        self.post(springroll::CONNECTED);
        if resumed {
            self.report_start();
        }
    }

    pub(super) fn report_start(&mut self) {
        if let Some(game) = &self.game {
            self.report("started", &format!(r#","players":{}"#, game.position().setup().players()));
        }
    }

    /// Scores and seats only: names never leave the page.
    pub(super) fn report_finish(&mut self, end: &Position) {
        let scores: Json = end.setup().seats().map(|seat| end.bunnies(seat).carrots()).collect();
        let winners: Json = end.winners().into_iter().flatten().map(Seat::index).collect();
        self.report("finished", &format!(r#","scores":{scores},"winners":{winners}"#));
    }

    fn report(&mut self, kind: &str, fields: &str) {
        if self.abilities.framed {
            self.effects
                .push(Effect::Report(format!(r#"{{"{MARK}":{VERSION},"type":"{kind}"{fields}}}"#)));
        }
    }

    fn post(&mut self, text: &str) {
        if self.abilities.framed {
            self.effects.push(Effect::Post(text.to_owned()));
        }
    }
}
