//! The game portal that this package was made for, if any. `static/shell/globals.d.ts` describes it.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::events::window;
use crate::parts::{HostNews, News};

#[wasm_bindgen]
extern "C" {
    pub type Portal;
    #[wasm_bindgen(method)]
    pub fn language(this: &Portal) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Portal) -> web_sys::Storage;
    #[wasm_bindgen(method, js_name = setPlaying)]
    pub fn set_playing(this: &Portal, is_playing: bool);
    #[wasm_bindgen(method, js_name = watchPause)]
    fn watch_pause(this: &Portal, callback: &JsValue);
}

pub fn find() -> Option<Portal> {
    let portal = Reflect::get(&window(), &"carrotPortal".into()).ok()?;
    portal.is_object().then(|| portal.unchecked_into())
}

pub fn listen(send: &Callback<News>) {
    if let Some(portal) = find() {
        let send = send.reform(|is_paused| News::Host(HostNews::Paused(is_paused)));
        let hear = Closure::<dyn FnMut(bool)>::new(move |is_paused| send.emit(is_paused));
        portal.watch_pause(&hear.into_js_value());
    }
}
