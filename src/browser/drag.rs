//! Following one finger, or the mouse, from the press on a handle until it lets go.

use std::cell::Cell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;
use yew::Callback;

use super::events::document;
use crate::art::Point;
use crate::input::{DragStep, Gesture};

thread_local! {
    /// Whether a press has become a drag, and no new one has begun since it ended.
    static HAS_DRAGGED: Cell<bool> = const { Cell::new(false) };
    static IS_DRAGGING: Cell<bool> = const { Cell::new(false) };
}

/// Whether a click that comes now is the end of a drag, or a second finger's during one.
pub(super) fn swallows_click() -> bool {
    HAS_DRAGGED.get()
}

pub(super) fn note_press() {
    HAS_DRAGGED.set(IS_DRAGGING.get());
}

/// Reports each step with where the press began and where it is, in pixels, until it is dropped.
pub struct Pointer {
    _listeners: [EventListener; 3],
}

impl Pointer {
    /// `None` while another pointer is dragging, and for any mouse button but the first.
    pub fn follow(down: &PointerEvent, report: Callback<(DragStep, Point, Point)>) -> Option<Self> {
        if IS_DRAGGING.get() || down.button() != 0 {
            return None;
        }
        let point = |event: &PointerEvent| (event.client_x(), event.client_y());
        let (id, from) = (down.pointer_id(), point(down));
        let gesture = std::rc::Rc::new(Cell::new(Gesture::Pressed(from)));
        let listen = |name: &'static str, step: DragStep| {
            let (gesture, report) = (gesture.clone(), report.clone());
            EventListener::new(&document(), name, move |event| {
                let event: &PointerEvent = event.unchecked_ref();
                if event.pointer_id() != id {
                    return;
                }
                let (next, step) = gesture.get().after(step, point(event));
                gesture.set(next);
                if let Some(step) = step {
                    IS_DRAGGING.set(next == Gesture::Dragging);
                    HAS_DRAGGED.set(true);
                    report.emit((step, from, point(event)));
                }
            })
        };
        let steps = [
            ("pointermove", DragStep::Move),
            ("pointerup", DragStep::Drop),
            ("pointercancel", DragStep::Cancel),
        ];
        Some(Self { _listeners: steps.map(|(name, step)| listen(name, step)) })
    }
}

impl Drop for Pointer {
    /// The screen may change under a finger.
    fn drop(&mut self) {
        IS_DRAGGING.set(false);
    }
}
