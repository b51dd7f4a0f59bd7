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
        .filter(|voice| !is_unfit(&voice.name()) && !is_unfit(&voice.voice_uri()))
        // Safari calls every voice the default, and all of Apple's old jokes are American.
        .min_by_key(|voice| {
            (!is_better(voice, language), !voice.default(), voice.lang().ends_with("US"))
        })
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

/// Whether a voice's name or address is that of one of Apple's jokes, or of eSpeak's robot. The
/// names are translated, and the addresses are not.
fn is_unfit(name: &str) -> bool {
    const WORDS: &str = "albert bad bahh bells boing bubbles cellos deranged eddy eloquence espeak \
        flo fred good goodnews badnews grandma grandpa hysterical jacques jester junior kathy organ \
        princess ralph reed rocko sandy shelley superstar trinoids whisper wobble zarvox";
    let mut words = name.split(|letter: char| !letter.is_ascii_alphabetic());
    words.any(|word| WORDS.split(' ').any(|unfit| unfit.eq_ignore_ascii_case(word)))
}

/// `volume` is a percentage. `hear` gets the start, the end or an error, if the device reports any.
pub fn say(text: &str, voice: &SpeechSynthesisVoice, volume: u8, hear: &JsValue) {
    if let (Some(synthesis), Ok(utterance)) =
        (synthesis(), SpeechSynthesisUtterance::new_with_text(text))
    {
        utterance.set_voice(Some(voice));
        utterance.set_lang(&voice.lang());
        utterance.set_volume(f32::from(volume) / 100.0);
        utterance.set_onstart(Some(hear.unchecked_ref()));
        utterance.set_onend(Some(hear.unchecked_ref()));
        utterance.set_onerror(Some(hear.unchecked_ref()));
        synthesis.speak(&utterance);
    }
}

pub fn hush() {
    // Some devices drop an utterance that follows a needless cancel.
    if let Some(synthesis) = synthesis().filter(|it| it.speaking() || it.pending()) {
        synthesis.cancel();
    }
}
