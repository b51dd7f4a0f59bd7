//! The loader in `static/shell`, which looks after packs, voices, installing, offline play and updates.

use wasm_bindgen::prelude::*;
use web_sys::AudioContext;
use yew::Callback;

use super::promises::when_settled;
use crate::parts::{DeviceNews, Install, News, Pack};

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
    fn watch(callback: &JsValue);
}

pub fn is_updated() -> bool {
    RELOADED_FOR_UPDATE.with(JsValue::is_truthy)
}

pub fn play_was_pressed() -> bool {
    PLAY_WAS_PRESSED.with(JsValue::is_truthy)
}

pub fn load_pack(pack: Pack, send: &Callback<News>) {
    let send = send.clone();
    when_settled(&fetch_pack(pack.name()), move |files| {
        send.emit(News::Pack { pack, has_arrived: files.is_some() });
    });
}

pub fn listen(send: &Callback<News>) {
    let send = send.clone();
    let hear = Closure::<dyn FnMut(JsValue)>::new(move |news: JsValue| {
        send.emit(News::Device(match news.as_string().as_deref() {
            Some("offline-ready") => DeviceNews::OfflineReady,
            Some("installable") => DeviceNews::Install(Install::Offered),
            Some("install-by-hand") => DeviceNews::Install(Install::ByHand),
            _ => DeviceNews::Install(Install::Unavailable),
        }));
    });
    watch(&hear.into_js_value());
}
