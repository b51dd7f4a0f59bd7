//! Carrying a thing under a finger, on any canvas.
//!
//! Give [`Grip::hold`] to a button's `onhold`. From the `Lift` on, draw the thing at its old place
//! inside [`Grip::hand`], which follows the finger without a render. A press that does not stray
//! stays the button's click, and the end of a drag is never one.

use std::rc::Rc;

use yew::prelude::*;

use super::context::use_dispatch;
use crate::art::Point;
use crate::browser::dom;
use crate::browser::drag::Pointer;
use crate::input::DragStep;
use crate::layout::Frame;
use crate::parts::Request;

/// One step of a drag. The points are the finger's, in the canvas's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag<T> {
    pub thing: T,
    pub step: DragStep,
    pub from: Point,
    pub to: Point,
}

pub struct Grip<T> {
    node: NodeRef,
    /// Takes a press on a thing.
    pub press: Callback<(T, PointerEvent)>,
}

impl<T: Copy + 'static> Grip<T> {
    /// For the `onhold` of the button by which this thing is picked up.
    pub fn hold(&self, thing: T) -> Callback<PointerEvent> {
        self.press.reform(move |event| (thing, event))
    }

    /// Sprites that go with the finger. It belongs on the canvas even while it is empty.
    pub fn hand(&self, sprites: Html) -> Html {
        html! { <div class="hand" ref={self.node.clone()}>{sprites}</div> }
    }
}

#[hook]
pub fn use_drag<T: Copy + 'static>(frame: Frame, on_drag: Callback<Drag<T>>) -> Grip<T> {
    let (node, dispatch) = (use_node_ref(), use_dispatch());
    let pointer = use_mut_ref(|| None);
    // A drag outlasts many renders, and must use the last one's.
    let latest = use_mut_ref(|| (frame, Callback::noop()));
    *latest.borrow_mut() = (frame, on_drag);
    let (hand, pointer) = (node.clone(), Rc::downgrade(&pointer));
    let press = move |(thing, down): (T, PointerEvent)| {
        let (hand, latest, dispatch) = (hand.clone(), latest.clone(), dispatch.clone());
        let report = move |(step, from, to): (DragStep, Point, Point)| {
            let (frame, on_drag) = latest.borrow().clone();
            let (x, y) = (to.0 - from.0, to.1 - from.1);
            dom::set_style(&hand, &format!("transform:translate({x}px,{y}px)"));
            if matches!(step, DragStep::Lift | DragStep::Drop) {
                dispatch.send(Request::Dragged);
            }
            on_drag.emit(Drag { thing, step, from: frame.point(from), to: frame.point(to) });
        };
        if let Some((held, new)) = pointer.upgrade().zip(Pointer::follow(&down, report.into())) {
            held.replace(Some(new));
        }
    };
    Grip { node, press: press.into() }
}
