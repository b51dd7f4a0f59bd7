//! What is particular to a SpringRoll container: its handshake, its focus and its volumes.

use carrot_rules::reading::Field;

use crate::parts::effect::{Effect, Effects};

/// The handshake, which the container echoes.
pub const CONNECTED: &str = "connected";
/// The first governs the others.
const CHANNELS: [&str; 4] = ["sound", "sfx", "music", "vo"];

/// The container shows a control for each of these.
const FEATURES: &str = r#"{"type":"features","data":{"captions":true,"hints":true,
    "sound":true,"soundVolume":true,"sfx":true,"sfxVolume":true,
    "music":true,"musicVolume":true,"vo":true,"voVolume":true}}"#;

#[derive(Default)]
pub struct Container {
    is_connected: bool,
    channels: [Channel; CHANNELS.len()],
}

#[derive(Clone, Copy)]
struct Channel {
    percent: u8,
    is_muted: bool,
}

impl Default for Channel {
    fn default() -> Self {
        Self { percent: 100, is_muted: false }
    }
}

impl Container {
    /// The percentages for effects, music and speech.
    pub fn volumes(&self) -> [u8; 3] {
        let heard =
            |channel: Channel| if channel.is_muted { 0 } else { u16::from(channel.percent) };
        let [all, each @ ..] = self.channels.map(heard);
        each.map(|percent| (all * percent / 100) as u8)
    }

    pub fn connect(&mut self, effects: &mut Effects) {
        self.is_connected = true;
        post(FEATURES, effects);
        post(r#"{"type":"loaded"}"#, effects);
        self.report_focus(true, effects);
    }

    /// A container pauses the game when its own page loses the focus, unless the game has it.
    pub fn report_focus(&self, focused: bool, effects: &mut Effects) {
        if self.is_connected {
            post(&format!(r#"{{"type":"focus","data":{focused}}}"#), effects);
        }
    }

    pub fn obey(&mut self, kind: &str, data: Field, effects: &mut Effects) {
        if kind == "close" {
            post(r#"{"type":"endGame"}"#, effects);
        }
        for (name, channel) in CHANNELS.iter().zip(&mut self.channels) {
            match (kind.strip_prefix(name), percent(data), data.parse()) {
                // A container unmutes by sending a volume and nothing else.
                (Some("Volume"), Some(percent), _) => {
                    *channel = Channel { percent, is_muted: false }
                }
                (Some("Muted"), _, Some(muted)) => channel.is_muted = muted,
                _ => {}
            }
        }
    }
}

/// A volume from 0 to 1. Those that a container remembers from the last visit come as strings.
fn percent(volume: Field) -> Option<u8> {
    let from_text = || Field::of(&volume.parse::<String>()?).parse();
    let fraction: f64 = volume.parse().or_else(from_text)?;
    (0.0..=1.0).contains(&fraction).then_some((fraction * 100.0 + 0.5) as u8)
}

fn post(json: &str, effects: &mut Effects) {
    effects.push(Effect::Post(json.into()));
}
