//! Carrying a thing round the garden. What a drag does, it does with the messages of two taps.

use std::rc::Rc;

use carrot_trail::{Deed, Growth, Thing};
use yew::prelude::*;

use super::Message;
use super::looks::Look;
use super::scene::Scene;
use crate::art::Point;
use crate::components::{Drag, Grip, use_drag};
use crate::input::DragStep;
use crate::layout::{Rect, add, distance};

/// A pull of this length brings a loose carrot out.
const PULL: i32 = 110;
/// A finger this far outside a button, as on an ear, still holds the thing where it took it.
const REACH: i32 = 40;

pub struct Carry {
    pub grip: Grip<Thing>,
    /// Where the finger took what is held, if it is carrying that.
    pub lifted: Option<Rect>,
}

#[hook]
pub fn use_carry(scene: Rc<Scene>, held: Option<Thing>, send: Callback<Message>) -> Carry {
    let lifted = use_state_eq(|| None::<Rect>);
    let (frame, shown) = (scene.layout.frame, *lifted);
    let on_drag = move |Drag { thing, step, from, to }| match (step, held.zip(shown)) {
        (DragStep::Lift, _) => {
            lifted.set(Some(taken_at(&scene, thing, from)));
            send.emit(Message::Lift(thing));
        }
        (DragStep::Move, None) => {
            let growth = scene.site(thing).and_then(|site| site.item.growth);
            if growth == Some(Growth::Loose) && distance(from, to) > PULL {
                send.emit(Message::Lift(thing));
            }
        }
        (DragStep::Move, Some((held, _))) => {
            if let Some(bed) = bed_that_waits(&scene, held, to) {
                send.emit(Message::Sprinkle(bed));
            }
        }
        (DragStep::Drop, Some((held, rect))) => {
            lifted.set(None);
            let middle = add(rect.centre(), (to.0 - from.0, to.1 - from.1));
            let meeting = scene.target(held, to).or_else(|| scene.target(held, middle));
            let target = meeting.map(|(target, _)| target);
            send.emit(Message::Drop { target, at: scene.position_near(held, middle) });
        }
        (DragStep::Drop | DragStep::Cancel, _) => {
            lifted.set(None);
            send.emit(Message::LetGo);
        }
    };
    Carry { grip: use_drag(frame, on_drag.into()), lifted: shown }
}

/// Its own button if the finger is on that. From a head, a seat or a shelf it comes to the finger.
fn taken_at(scene: &Scene, thing: Thing, finger: Point) -> Rect {
    let (width, height) = Look::of(thing).size;
    let rect = scene.site(thing).map(|site| site.rect);
    let is_under = |it: &Rect| it.height == height && it.inset(-REACH, -REACH).contains(finger);
    rect.filter(is_under).unwrap_or(Rect::around(finger, width, height))
}

/// The bed at a point, if passing over it with this tool sows or waters it.
fn bed_that_waits(scene: &Scene, tool: Thing, point: Point) -> Option<Thing> {
    let (bed, event) = scene.target(tool, point).filter(|_| tool.is_tool())?;
    let is_bare = scene.site(bed)?.item.growth.is_none();
    (event.deed == Deed::Grown || (event.deed == Deed::Sown && is_bare)).then_some(bed)
}
