//! The loader in `static/shell`, which looks after packs, voices, installing, offline play and updates.

use wasm_bindgen::prelude::*;
use web_sys::AudioContext;
use yew::Callback;

use super::promises::when_settled;
use crate::parts::{DeviceNews, Install, News, Offline, Pack};

#[wasm_bindgen(js_namespace = carrotShell)]
extern "C" {
    /// Takes the loading picture away.
    pub fn started();
    /// Opens the browser's install prompt.
    pub fn install();
    #[wasm_bindgen(js_name = setBetweenGames)]
    pub fn set_between_games(between_games: bool);
    #[wasm_bindgen(js_name = loadPack)]
    fn fetch_pack(name: &str) -> JsValue;
    /// Takes the tag of the language whose recording is wanted, or "" for none.
    #[wasm_bindgen(js_name = setVoice)]
    pub fn set_voice(language: &str);
    /// Returns a promise of an `AudioBuffer`.
    #[wasm_bindgen(js_name = loadClip)]
    pub fn load_clip(language: &str, phrase: &str, context: &AudioContext) -> JsValue;
    #[wasm_bindgen(thread_local_v2, js_name = reloadedForUpdate)]
    static RELOADED_FOR_UPDATE: JsValue;
    #[wasm_bindgen(thread_local_v2, js_name = playWasPressed)]
    static PLAY_WAS_PRESSED: JsValue;
    #[wasm_bindgen(js_name = watchInstalling)]
    fn watch_installing(callback: &JsValue);
    #[wasm_bindgen(js_name = watchOffline)]
    fn watch_offline(callback: &JsValue);
}

pub fn is_updated() -> bool {
    RELOADED_FOR_UPDATE.with(JsValue::is_truthy)
}

pub fn play_was_pressed() -> bool {
    PLAY_WAS_PRESSED.with(JsValue::is_truthy)
}

pub fn load_pack(pack: Pack, send: &Callback<News>) {
    let send = send.clone();
    when_settled(&fetch_pack(pack.name()), move |_| send.emit(News::Pack(pack)));
}

pub fn listen(send: &Callback<News>) {
    let hear = |read: fn(&str) -> DeviceNews| {
        let send = send.clone();
        Closure::<dyn FnMut(String)>::new(move |word: String| send.emit(News::Device(read(&word))))
            .into_js_value()
    };
    watch_installing(&hear(|word| {
        DeviceNews::Install(match word {
            "installable" => Install::Offered,
            "install-by-hand" => Install::ByHand,
            _ => Install::Unavailable,
        })
    }));
    watch_offline(&hear(|word| {
        DeviceNews::Offline(match word {
            "ready" => Offline::Ready,
            "storing" => Offline::Storing,
            _ => Offline::Impossible,
        })
    }));
}
