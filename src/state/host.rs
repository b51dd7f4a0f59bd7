//! Talking with a page that embeds the game, in our own messages and in SpringRoll's.

use carrot_json::Json;
use carrot_rules::{Position, Seat};

use super::settings::Switch;
use super::{Ambience, Effect, Lesson, Screen, State};

/// The key that marks our messages, and the version that it holds.
const MARK: &str = "carrotValley";
const VERSION: usize = 1;

/// SpringRoll's handshake, and what the game tells it once that is echoed.
const CONNECTED: &str = "connected";
const FEATURES: &str = concat!(
    r#"{"type":"features","data":{"sound":true,"music":true,"sfx":true,"vo":true,"#,
    r#""soundVolume":true,"musicVolume":true,"sfxVolume":true,"voVolume":true,"captions":true,"hints":true}}"#
);
/// SpringRoll's sound channels. The first governs the others.
const CHANNELS: [&str; 4] = ["sound", "sfx", "music", "vo"];

/// What the host has asked for. None of it is stored.
#[derive(Default)]
pub struct Host {
    pub paused: bool,
    pub muted: bool,
    /// Overrides the setting.
    pub captions: Option<bool>,
    speaks_springroll: bool,
    channels: [Channel; CHANNELS.len()],
}

#[derive(Clone, Copy)]
struct Channel {
    percent: u8,
    muted: bool,
}

impl Default for Channel {
    fn default() -> Self {
        Self { percent: 100, muted: false }
    }
}

impl State {
    pub fn sound_is_on(&self) -> bool {
        self.settings.is_on(Switch::Sound) && !self.host.muted
    }

    pub fn captions_are_on(&self) -> bool {
        self.host.captions.unwrap_or(self.settings.is_on(Switch::Captions))
    }

    pub(super) fn ambience(&self) -> Ambience {
        let [all, effects, music, speech] = self
            .host
            .channels
            .map(|channel| if channel.muted { 0 } else { u16::from(channel.percent) });
        let audible = self.sound_is_on() && !self.is_asleep();
        let volume = |switch, percent: u16| {
            if audible && self.settings.is_on(switch) { (all * percent / 100) as u8 } else { 0 }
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
        if text == CONNECTED {
            self.host.speaks_springroll = true;
            self.post(FEATURES);
            self.post(r#"{"type":"loaded"}"#);
            self.report_focus(true);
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

    fn hear_springroll(&mut self, kind: &str, data: &Json) {
        match (kind, data.flag()) {
            ("pause", Some(paused)) => self.host.paused = paused,
            ("captionsMuted", Some(muted)) => self.host.captions = Some(!muted),
            ("playHelp", _) if self.dialog.is_none() => self.explain(Lesson::Goal),
            ("close", _) => self.post(r#"{"type":"endGame"}"#),
            _ => {}
        }
        // The volumes that a container remembers from the last visit come as strings.
        let volume = data.text().map_or(data.hundredths(), |text| Json::or_null(text).hundredths());
        for (name, channel) in CHANNELS.iter().zip(&mut self.host.channels) {
            match (kind.strip_prefix(name), volume, data.flag()) {
                (Some("Volume"), Some(percent @ ..=100), _) => channel.percent = percent as u8,
                (Some("Muted"), _, Some(muted)) => channel.muted = muted,
                _ => {}
            }
        }
    }

    pub(super) fn report_ready(&mut self) {
        self.report("ready", "");
        self.post(CONNECTED);
    }

    /// SpringRoll pauses the game when its own page loses the focus, unless the game has it.
    pub(super) fn report_focus(&mut self, focused: bool) {
        if self.host.speaks_springroll {
            self.post(&format!(r#"{{"type":"focus","data":{focused}}}"#));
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
