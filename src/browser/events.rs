//! The window and the document, and listening to them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, Event, EventTarget, Window};
use yew::Callback;

use crate::parts::News;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The element that the game is drawn in.
pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

/// Listens for as long as the page lives. The handler may prevent the event's default, except for
/// the start of a touch, where the browser would hold back the rest of the touch to wait for it.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    // A click is heard on its way down, before the control that it is for.
    let phase =
        if event == "click" { EventListenerPhase::Capture } else { EventListenerPhase::Bubble };
    let options = EventListenerOptions { phase, passive: event == "touchstart" };
    let handler: Box<dyn FnMut(&Event)> = Box::new(handler);
    EventListener::new_with_options(target, event, options, handler).forget();
}

/// Listens, and sends on whatever action an event stands for.
pub fn forward(
    target: &EventTarget,
    event: &'static str,
    send: &Callback<News>,
    action: fn(&Event) -> Option<News>,
) {
    let send = send.clone();
    listen(target, event, move |event| action(event).into_iter().for_each(|it| send.emit(it)));
}
