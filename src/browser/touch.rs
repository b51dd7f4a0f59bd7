//! Taps as small children make them.
//!
//! A browser makes no click from a finger that slides a little, lingers, or lands while a palm
//! rests on the glass. So wherever nothing scrolls, each touch is turned into a click here.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, MouseEventInit, Touch, TouchEvent};

use super::{document, window};

/// A touch that lasts longer is a resting hand.
const LONGEST_MS: f64 = 1500.0;
/// One that travels further, in CSS pixels, is a swipe.
const FURTHEST: u32 = 48;
const NATIVE: &str = ".scrolls, input";

pub fn listen() {
    let down: Rc<RefCell<Vec<(Touch, f64)>>> = Rc::default();
    for name in ["touchstart", "touchend", "touchcancel"] {
        let down = down.clone();
        let handler = move |event: &Event| {
            let touches = event.unchecked_ref::<TouchEvent>().changed_touches();
            for touch in (0..touches.length()).filter_map(|index| touches.get(index)) {
                let index = down
                    .borrow()
                    .iter()
                    .position(|(start, _)| start.identifier() == touch.identifier());
                match (name, index.map(|index| down.borrow_mut().swap_remove(index))) {
                    ("touchstart", _) => down.borrow_mut().push((touch, event.time_stamp())),
                    ("touchend", Some((start, since))) => drop(lift(event, &start, &touch, since)),
                    _ => {}
                }
            }
        };
        super::listen(&document(), name, Box::new(handler));
    }
    let no_menu = |event: &Event| {
        if event.target().is_some_and(|target| is_ours(target.unchecked_ref())) {
            event.prevent_default();
        }
    };
    super::listen(&window(), "contextmenu", Box::new(no_menu));
}

fn lift(event: &Event, start: &Touch, end: &Touch, since: f64) -> Option<bool> {
    let target: Element = start.target()?.unchecked_into();
    if !is_ours(&target) || !event.cancelable() {
        return None;
    }
    event.prevent_default();
    // The browser's own click would have given a frame the focus.
    _ = window().focus();
    let travel =
        start.client_x().abs_diff(end.client_x()).max(start.client_y().abs_diff(end.client_y()));
    if event.time_stamp() - since > LONGEST_MS || travel > FURTHEST {
        return None;
    }
    let click = MouseEventInit::new();
    click.set_bubbles(true);
    click.set_client_x(start.client_x());
    click.set_client_y(start.client_y());
    target
        .dispatch_event(MouseEvent::new_with_mouse_event_init_dict("click", &click).ok()?.as_ref())
        .ok()
}

fn is_ours(target: &Element) -> bool {
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    within("#app") && !within(NATIVE)
}
