//! Carrying a bunny: the stones count under it, and it snaps to an end or hops back.

use std::rc::Rc;

use carrot_game::{Choice, Colour, Destination, Input, Phase, Scene, Spot};
use carrot_rules::{Place, Seat};
use yew::prelude::*;

use super::touch::nearest;
use crate::art::{Point, at};
use crate::browser::dom;
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{fixture, sign};
use crate::components::context::use_dispatch;
use crate::components::drag::{Drag, Grip, use_drag};
use crate::components::icon::badge;
use crate::components::tickle::use_fleeting;
use crate::input::DragStep;
use crate::layout::{BoardLayout, Meadow, add, spots};
use crate::parts::Request;

/// A bunny this near a stone, in units, is over it.
const OVER: i32 = 80;
/// One that is let go this near an end snaps to it.
const SNAP: i32 = 135;
/// As long as the animation `released`.
const RELEASE_MS: u32 = 300;
/// From the finger to the feet of the bunny that it holds, whose face shows above it.
const FEET: Point = (0, 22);

#[derive(Clone, Copy, PartialEq)]
struct Lifted {
    /// Its index in the scene.
    piece: usize,
    /// Where the finger took it.
    from: Point,
}

pub struct Carry {
    pub grip: Grip<Place>,
    lifted: Option<Lifted>,
    /// Holds the stones' numbers. Its `data-counted` shows them, so that passing a stone takes no render.
    numbers: NodeRef,
    /// The piece that has just been let go, and where its feet were.
    pub released: Option<(usize, Point)>,
}

/// All that a drag is judged by.
#[derive(Clone)]
pub struct Ground {
    pub layout: BoardLayout,
    pub scene: Rc<Scene>,
    pub seat: Seat,
    pub phase: Rc<Phase>,
    /// When counting by hand.
    pub next_stop: Option<Spot>,
}

#[hook]
pub fn use_carry(ground: Ground) -> Carry {
    let (lifted, dispatch) = (use_state_eq(|| None::<Lifted>), use_dispatch());
    let (released, release) = use_fleeting(RELEASE_MS);
    let (counted, numbers) = (use_mut_ref(|| 0), use_node_ref());
    let shows_count = numbers.clone();
    let can_carry = ground.phase.choice().is_some() || ground.next_stop.is_some();
    let (frame, shown) = (ground.layout.frame, lifted.filter(|_| can_carry));
    let on_drag = move |Drag { thing: place, step, from, to }| match (step, shown) {
        (DragStep::Lift, _) => {
            dispatch.send(Input::Lift(place));
            let piece = ground.scene.mover.or(ground.scene.piece_at(ground.seat, place));
            lifted.set(piece.map(|piece| Lifted { piece, from }));
            counted.replace(0);
        }
        (DragStep::Move, _) if ground.is_at_next_stop(to) => dispatch.send(Input::Step),
        (DragStep::Move, Some(_)) => {
            if let Some(count) = ground.stones_to(to).filter(|&it| counted.replace(it) != it) {
                dom::set_attribute(&shows_count, "data-counted", &count.to_string());
                dispatch.send(Request::Count(count as u8));
            }
        }
        (DragStep::Move, None) => {}
        (DragStep::Drop | DragStep::Cancel, held) => {
            lifted.set(None);
            if let Some(held) = held.filter(|_| step == DragStep::Drop) {
                release.emit((held.piece, add(to, FEET)));
                ground.end_near(to).into_iter().for_each(|input| dispatch.send(input));
            }
        }
    };
    Carry { grip: use_drag(frame, on_drag.into()), lifted: shown, numbers, released }
}

impl Carry {
    pub fn piece(&self) -> Option<usize> {
        self.lifted.map(|lifted| lifted.piece)
    }

    /// The numbers on the stones that have been passed, and the bunny under the finger.
    pub fn view(&self, meadow: &Meadow, phase: &Phase, colour: Colour) -> Html {
        let path = phase.choice().map(longest_path).unwrap_or_default();
        html! {
            <>
                if self.lifted.is_some() {
                    <div class="counts" ref={&self.numbers}>
                        for (number, &cell) in (1..).zip(path) {
                            {sign(at(meadow.centre(cell)).scale(70), "", badge(number, at((0, 0))))}
                        }
                    </div>
                }
                {self.grip.hand(html! {
                    if let Some(Lifted { from, .. }) = self.lifted {
                        {fixture(at(add(from, FEET)).scale(160), "dangle", html! { <Bunny {colour} expression={Expression::Cheering} /> })}
                    }
                })}
            </>
        }
    }
}

fn longest_path(choice: &Choice) -> &[Place] {
    choice.destinations().map(|way| &way.path[..]).max_by_key(|path| path.len()).unwrap_or_default()
}

impl Ground {
    fn point(&self, spot: Spot) -> Point {
        spots::target(&self.layout.meadow, &self.scene.setup, self.seat, spot)
    }

    fn is_at_next_stop(&self, point: Point) -> bool {
        nearest(self.next_stop.iter().map(|&spot| (self.point(spot), ())), point, OVER).is_some()
    }

    /// The number of the stone at this point along the picked bunny's way, from 1.
    fn stones_to(&self, point: Point) -> Option<usize> {
        let path = longest_path(self.phase.choice()?).iter();
        nearest(path.map(|&cell| self.point(Spot::Place(cell))).zip(1..), point, OVER)
    }

    /// The move that letting go here makes: none if the bunny's own place is nearer than any end.
    fn end_near(&self, point: Point) -> Option<Input> {
        let (choice, meadow) = (self.phase.choice()?, &self.layout.meadow);
        let aims = |way: &Destination| {
            let middle = (way.spot == Spot::Valley).then_some(meadow.valley.point);
            let input = Some(Input::Carry(way.turn.mv));
            way.aims().map(|spot| self.point(spot)).chain(middle).map(move |aim| (aim, input))
        };
        let home = (self.point(Spot::Place(choice.picked?)), None);
        // A stone before a burrow is on the way to both ends, so letting go on it chooses neither.
        let door = choice.destinations().find_map(|way| match way.spot {
            Spot::Burrow(burrow) => Some((meadow.centre(burrow.door()), None)),
            _ => None,
        });
        nearest(choice.destinations().flat_map(aims).chain([home]).chain(door), point, SNAP)?
    }
}
