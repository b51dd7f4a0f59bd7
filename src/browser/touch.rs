//! Taps as small children make them.
//!
//! A browser makes no click from a finger that slides a little, lingers, or lands while a palm
//! rests on the glass. So wherever nothing scrolls, each touch is turned into a click here.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, MouseEventInit, Touch, TouchEvent};
use yew::Callback;

use super::drag;
use super::events::{self, document, window};
use crate::input::Press;
use crate::layout::Rect;
use crate::parts::News;

/// A touch that lasts longer is a resting hand.
const LONGEST_MS: f64 = 1500.0;
/// One that travels further, in CSS pixels, is a swipe, unless it stays on one button.
const FURTHEST: u32 = 48;
const NATIVE: &str = ".scrolls, input";

pub fn listen(send: &Callback<News>) {
    let send = send.clone();
    events::listen(&window(), "click", move |event| {
        // A click by a key or a script has a `detail` of 0.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else {
            return;
        };
        if drag::swallows_click() {
            return event.stop_propagation();
        }
        let button = click.target().and_then(|target| button_of(target.dyn_ref()?));
        let point = (click.client_x(), click.client_y());
        send.emit(news(Press::Pointer { point, button: button.as_ref().map(bounds) }));
    });
    events::listen(&window(), "pointerdown", |_| drag::note_press());
    let down: Rc<RefCell<Vec<(Touch, f64)>>> = Rc::default();
    for name in ["touchstart", "touchend", "touchcancel"] {
        let down = down.clone();
        events::listen(&document(), name, move |event| {
            let touches = event.unchecked_ref::<TouchEvent>().changed_touches();
            for touch in (0..touches.length()).filter_map(|index| touches.get(index)) {
                let is_same = |(start, _): &(Touch, f64)| start.identifier() == touch.identifier();
                let index = down.borrow().iter().position(is_same);
                match (name, index.map(|index| down.borrow_mut().swap_remove(index))) {
                    ("touchstart", _) => down.borrow_mut().push((touch, event.time_stamp())),
                    ("touchend", Some((start, since))) => _ = lift(event, &start, &touch, since),
                    _ => {}
                }
            }
        });
    }
    events::listen(&window(), "contextmenu", |event| {
        if event.target().is_some_and(|target| is_ours(target.unchecked_ref())) {
            event.prevent_default();
        }
    });
}

pub fn news(press: Press) -> News {
    News::Press(press, js_sys::Date::now() as u64 as u32)
}

fn bounds(element: &Element) -> Rect {
    let it = element.get_bounding_client_rect();
    Rect::new(it.left() as i32, it.top() as i32, it.width() as i32, it.height() as i32)
}

fn button_of(element: &Element) -> Option<Element> {
    element.closest("button").ok().flatten()
}

fn lift(event: &Event, start: &Touch, end: &Touch, since: f64) -> Option<bool> {
    let target = start.target()?.unchecked_into::<Element>();
    if !is_ours(&target) {
        return None;
    }
    // It cannot be cancelled once the browser has taken it for a scroll, and then makes no click.
    if event.cancelable() {
        event.prevent_default();
    }
    // On the screen, because a frame that is being scrolled moves with the finger.
    let travel =
        start.screen_x().abs_diff(end.screen_x()).max(start.screen_y().abs_diff(end.screen_y()));
    let is_aimed = travel <= FURTHEST || (event.cancelable() && is_on_button(&target, end));
    if event.time_stamp() - since > LONGEST_MS || !is_aimed {
        return None;
    }
    // The browser's own click would have given a frame the focus.
    _ = window().focus();
    let click = MouseEventInit::new();
    click.set_bubbles(true);
    click.set_detail(1);
    click.set_client_x(start.client_x());
    click.set_client_y(start.client_y());
    let click = MouseEvent::new_with_mouse_event_init_dict("click", &click).ok()?;
    target.dispatch_event(&click).ok()
}

/// Whether a touch that began on `target` has ended on the same button.
fn is_on_button(target: &Element, end: &Touch) -> bool {
    let under = document().element_from_point(end.client_x() as f32, end.client_y() as f32);
    button_of(target).is_some_and(|pressed| under.as_ref().and_then(button_of) == Some(pressed))
}

fn is_ours(target: &Element) -> bool {
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    within("#app") && !within(NATIVE)
}
