//! The device's own voices.

use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};
use yew::Callback;

use super::events::{forward, window};
use crate::parts::{DeviceNews, News};
use crate::settings::VoiceChoice;
use crate::text::Language;

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Reports which languages the device can speak, now and when its list of voices changes.
pub fn watch(send: &Callback<News>) {
    fn news() -> News {
        let languages = Language::all().filter(|&language| find(language).is_some());
        News::Device(DeviceNews::Voices(languages.fold(0, |bits, it| bits | it.bit())))
    }
    if let Some(synthesis) = synthesis() {
        send.emit(news());
        // Some browsers give it no events.
        if synthesis.is_instance_of::<web_sys::EventTarget>() {
            forward(&synthesis, "voiceschanged", send, |_| Some(news()));
        }
    }
}

/// The voice that may be given words. Unless an adult has chosen it, it must be sure to be local.
pub fn allowed(language: Language, choice: VoiceChoice) -> Option<SpeechSynthesisVoice> {
    match choice {
        VoiceChoice::Device => find(language),
        VoiceChoice::Auto if is_surely_local() => find(language),
        VoiceChoice::Auto | VoiceChoice::Recorded => None,
    }
}

/// The best voice for a language that does not admit to using the network.
fn find(language: Language) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices();
    voices
        .iter()
        .map(SpeechSynthesisVoice::unchecked_from_js)
        .filter(|voice| {
            voice.local_service() && Language::from_tag(&voice.lang()) == Some(language)
        })
        .filter(|voice| !is_unfit(&voice.name()))
        .min_by_key(|voice| (!is_better(voice, language), !voice.default()))
}

/// Whether a voice is known to sound better than the recording.
pub fn is_better(voice: &SpeechSynthesisVoice, language: Language) -> bool {
    language.prefers_voice(&voice.name())
}

/// Android calls every voice local, whether or not it sends the words to a server.
fn is_surely_local() -> bool {
    let navigator = window().navigator();
    // A tablet may ask for desktop pages, and then says only that it runs Linux.
    let is_android = |agent: String| {
        agent.contains("Android") || (agent.contains("Linux") && navigator.max_touch_points() > 0)
    };
    navigator.user_agent().is_ok_and(|agent| !is_android(agent))
}

/// Whether a voice is one of Apple's jokes, or eSpeak's robot.
fn is_unfit(name: &str) -> bool {
    const NAMES: &str = "Albert Bad Bahh Bells Boing Bubbles Cellos Fred Good Jester Junior Kathy \
        Organ Ralph Superstar Trinoids Whisper Wobble Zarvox";
    NAMES.split(' ').any(|joke| name.starts_with(joke))
        || name.to_ascii_lowercase().contains("espeak")
}

/// `volume` is a percentage. A device may never call `on_end`.
pub fn say(text: &str, voice: &SpeechSynthesisVoice, volume: u8, on_end: &JsValue) {
    if let (Some(synthesis), Ok(utterance)) =
        (synthesis(), SpeechSynthesisUtterance::new_with_text(text))
    {
        utterance.set_voice(Some(voice));
        utterance.set_lang(&voice.lang());
        utterance.set_volume(f32::from(volume) / 100.0);
        utterance.set_onend(Some(on_end.unchecked_ref()));
        utterance.set_onerror(Some(on_end.unchecked_ref()));
        synthesis.speak(&utterance);
    }
}

pub fn hush() {
    // Some devices drop an utterance that follows a needless cancel.
    if let Some(synthesis) = synthesis().filter(|it| it.speaking() || it.pending()) {
        synthesis.cancel();
    }
}
