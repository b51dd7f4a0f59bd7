//! Hearing of time and of events.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use web_sys::{Event, EventTarget};
use yew::Callback;

use crate::state::Action;

/// A timer that dropping cancels.
pub fn after(ms: u32, act: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(ms, act)
}

/// Listens for as long as the page lives. The handler may prevent the event's default, except for
/// the start of a touch, where the browser would hold back the rest of the touch to wait for it.
pub fn listen(target: &EventTarget, event: &'static str, handler: Box<dyn FnMut(&Event)>) {
    let options = EventListenerOptions { passive: event == "touchstart", ..Default::default() };
    EventListener::new_with_options(target, event, options, handler).forget();
}

/// Listens, and sends on whatever action an event stands for.
pub fn forward(
    target: &EventTarget,
    event: &'static str,
    send: &Callback<Action>,
    action: fn(&Event) -> Option<Action>,
) {
    let send = send.clone();
    listen(
        target,
        event,
        Box::new(move |event| action(event).into_iter().for_each(|action| send.emit(action))),
    );
}
