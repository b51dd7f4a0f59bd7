//! The messages of a SpringRoll container.

use carrot_json::Json;

use crate::state::{Lesson, State};

/// SpringRoll's handshake, and what the game tells it once that is echoed.
pub const CONNECTED: &str = "connected";
const FEATURES: &str = concat!(
    r#"{"type":"features","data":{"sound":true,"music":true,"sfx":true,"vo":true,"#,
    r#""soundVolume":true,"musicVolume":true,"sfxVolume":true,"voVolume":true,"captions":true,"hints":true}}"#
);
/// SpringRoll's sound channels. The first governs the others.
const CHANNELS: [&str; 4] = ["sound", "sfx", "music", "vo"];

#[derive(Default)]
pub struct Container {
    connected: bool,
    channels: [Channel; CHANNELS.len()],
}

impl Container {
    /// The percentages for effects, music and speech.
    pub fn volumes(&self) -> [u8; 3] {
        let [all, each @ ..] =
            self.channels.map(|channel| if channel.muted { 0 } else { u16::from(channel.percent) });
        each.map(|percent| (all * percent / 100) as u8)
    }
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
    pub(super) fn greet_springroll(&mut self) {
        self.host.springroll.connected = true;
        self.post(FEATURES);
        self.post(r#"{"type":"loaded"}"#);
        self.report_focus(true);
    }

    pub(super) fn hear_springroll(&mut self, kind: &str, data: &Json) {
        match (kind, data.flag()) {
            ("pause", Some(paused)) => self.host.paused = paused,
            ("captionsMuted", Some(muted)) => self.host.captions = Some(!muted),
            ("playHelp", _) if self.dialog.is_none() => self.explain(Lesson::Goal),
            ("close", _) => self.post(r#"{"type":"endGame"}"#),
            _ => {}
        }
        // The volumes that a container remembers from the last visit come as strings.
        let volume = data.text().map_or(data.hundredths(), |text| Json::or_null(text).hundredths());
        for (name, channel) in CHANNELS.iter().zip(&mut self.host.springroll.channels) {
            match (kind.strip_prefix(name), volume, data.flag()) {
                (Some("Volume"), Some(percent @ ..=100), _) => channel.percent = percent as u8,
                (Some("Muted"), _, Some(muted)) => channel.muted = muted,
                _ => {}
            }
        }
    }

    /// SpringRoll pauses the game when its own page loses the focus, unless the game has it.
    pub(in crate::state) fn report_focus(&mut self, focused: bool) {
        if self.host.springroll.connected {
            self.post(&format!(r#"{{"type":"focus","data":{focused}}}"#));
        }
    }
}
