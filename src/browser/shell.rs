//! The loader in `static/shell`, which looks after installing, offline play and updates.

use wasm_bindgen::prelude::*;
use yew::Callback;

use crate::state::{Action, Install};

#[wasm_bindgen(js_namespace = carrotShell)]
extern "C" {
    /// Takes the loading picture away.
    pub fn started();
    /// Opens the browser's install prompt.
    pub fn install();
    #[wasm_bindgen(js_name = setBetweenGames)]
    pub fn set_between_games(between_games: bool);
    fn watch(callback: &JsValue);
}

pub fn listen(send: &Callback<Action>) {
    let send = send.clone();
    let hear = Closure::<dyn FnMut(JsValue)>::new(move |news: JsValue| {
        send.emit(match news.as_string().as_deref() {
            Some("offline-ready") => Action::OfflineReady,
            Some("installable") => Action::Install(Install::Offered),
            Some("install-by-hand") => Action::Install(Install::ByHand),
            _ => Action::Install(Install::Unavailable),
        });
    });
    watch(&hear.into_js_value());
}
