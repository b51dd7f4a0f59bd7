//! The keyboard, beyond what buttons do by themselves.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

use super::dom::{self, find};
use super::events::{document, forward};
use super::{focus, input, touch};
use crate::input::Press;
use crate::parts::{DialogRequest, News, Request};

pub fn listen(send: &Callback<News>) {
    forward(&document(), "keydown", send, |event| {
        let presses = matches!(
            event.dyn_ref().filter(|key| input::is_deliberate(key))?.key().as_str(),
            "Enter" | " "
        );
        Some(touch::news(if presses { Press::Enter } else { Press::OtherKey }))
    });
    forward(&document(), "keydown", send, |event| {
        let event: &KeyboardEvent = event.dyn_ref()?;
        // From now on the styles show where the focus is.
        dom::mark_page("data-keys", "");
        let key = event.key();
        let is_native = find(".scrolls").is_some() || focus::is_on("input");
        if !input::is_deliberate(event) {
            // A held key would press a button again and again, and scroll the page round a frame.
            let presses = key == "Enter" && focus::is_on("button");
            let scrolls = !is_native && (key == " " || key.starts_with("Arrow"));
            if event.repeat() && (presses || scrolls) {
                event.prevent_default();
            }
            return None;
        }
        let request = match key.as_str() {
            "Escape" if find("[role=dialog]").is_some() => {
                Some(Request::Dialog(DialogRequest::Close))
            }
            "Escape" => Some(Request::Dialog(DialogRequest::Menu)),
            _ if is_native => return None,
            "ArrowRight" | "ArrowDown" | "ArrowLeft" | "ArrowUp" => {
                focus::step(matches!(key.as_str(), "ArrowRight" | "ArrowDown"));
                None
            }
            "Enter" | " " if !focus::is_on("button") => {
                find(focus::FIRST)?.click();
                None
            }
            // By its place on the keyboard, so that it works in any layout.
            _ if event.code() == "KeyP" => Some(Request::Describe),
            _ => return None,
        };
        event.prevent_default();
        request.map(News::Key)
    });
}
