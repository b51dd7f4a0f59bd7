//! The keyboard, beyond what buttons do by themselves.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

use super::{document, dom, dom::find, focus, forward};
use crate::state::{Action, Tap};

pub fn listen(send: &Callback<Action>) {
    forward(&document(), "keydown", send, |event| {
        let event: &KeyboardEvent = event.dyn_ref()?;
        let key = event.key();
        // From now on the styles show where the focus is.
        dom::mark_page("data-keys", "");
        if key == "Escape" {
            return Some(Action::Tap(if find("[role=dialog]").is_some() {
                Tap::Close
            } else {
                Tap::Menu
            }));
        }
        if event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || find(".scrolls").is_some()
            || focus::is_on("input")
        {
            return None;
        }
        match key.as_str() {
            "ArrowRight" | "ArrowDown" => focus::step(true),
            "ArrowLeft" | "ArrowUp" => focus::step(false),
            // A switch that is held down is pressed once.
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " if !focus::is_on("button") => find(focus::FIRST)?.click(),
            // These would scroll the page around a frame.
            "PageUp" | "PageDown" | "Home" | "End" => {}
            // By its place on the keyboard, so that it works in any layout.
            _ => return (event.code() == "KeyP").then_some(Action::Tap(Tap::Describe)),
        }
        event.prevent_default();
        None
    });
}
