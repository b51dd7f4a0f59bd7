//! Messages to and from the window that embeds the game.

use js_sys::JSON;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window};
use yew::Callback;

use super::events::{forward, window};
use crate::parts::{HostNews, News, Report};

/// No message that the game understands is nearly this long.
const LONGEST: u32 = 4096;

/// `None` unless the game is in a frame.
pub fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

pub fn listen(send: &Callback<News>) {
    forward(&window(), "focus", send, |_| Some(News::Host(HostNews::Focused(true))));
    forward(&window(), "blur", send, |_| Some(News::Host(HostNews::Focused(false))));
    forward(&window(), "message", send, |event| {
        let event: &MessageEvent = event.unchecked_ref();
        if JsValue::from(event.source()?) != JsValue::from(parent()?) {
            return None;
        }
        let data = event.data();
        let text =
            if data.is_string() { data.unchecked_into() } else { JSON::stringify(&data).ok()? };
        Some(text)
            .filter(|text| text.is_string() && text.length() <= LONGEST)?
            .as_string()
            .map(|text| News::Host(HostNews::Message(text)))
    });
}

pub fn report(report: &Report) {
    if let Ok(object) = JSON::parse(&report.to_json()) {
        post(&object);
    }
}

/// Any origin may hear: a message never holds more than the scores on the screen.
pub fn post(message: &JsValue) {
    if let Some(parent) = parent() {
        _ = parent.post_message(message, "*");
    }
}
