//! The bare board and the tray, and the dragging of things between them.

use carrot_rules::{Burrow, Surprises};
use yew::prelude::*;

use super::Message;
use super::controls::Controls;
use super::grab::{Goal, Grab};
use super::layout::EditorLayout;
use crate::art::{Art, Point, at};
use crate::components::surprises::{on_stone, tracks};
use crate::components::{
    Area, Backdrop, Canvas, Drag, Sprite, burrow_carrots, figure, fixture, use_decor, use_drag,
    use_fleeting, use_language, use_layout, view_box,
};
use crate::input::DragStep;
use crate::layout::Scenery;

/// As long as the animation `released`.
const HOP_BACK_MS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub board: Surprises,
    pub picked: Option<Grab>,
    pub send: Callback<Message>,
}

/// What is under a finger: where it was taken, and where it would land now.
#[derive(Clone, Copy, PartialEq)]
struct Carried {
    grab: Grab,
    from: Point,
    over: Option<Goal>,
}

impl Carried {
    /// The board as letting go now would leave it. An end that has nowhere to land keeps its track.
    fn preview(self, board: Surprises) -> Surprises {
        let lifted = if matches!(self.grab, Grab::End(_)) { board } else { self.grab.lift(board) };
        self.over.and_then(|goal| self.grab.put(board, goal)).unwrap_or(lifted)
    }
}

#[component]
pub fn Editor(&EditorProps { board, picked, ref send }: &EditorProps) -> Html {
    let (stage, language, season) = (use_layout(), use_language(), use_decor().season);
    let (layout, meadow) = (EditorLayout::new(&stage), &stage.meadow);
    let carried = use_state_eq(|| None::<Carried>);
    let (refused, refuse) = use_fleeting(HOP_BACK_MS);
    let put = send.reform(move |(grab, goal, point): (Grab, Option<Goal>, Point)| {
        if goal.and_then(|goal| grab.put(board, goal)).is_none() {
            refuse.emit((grab, point));
        }
        Message::Put(grab, goal)
    });
    let on_drag = {
        let (carried, put) = (carried.setter(), put.clone());
        move |Drag { thing: grab, step, from, to }| {
            let (over, goes_on) =
                (layout.goal_at(to), matches!(step, DragStep::Lift | DragStep::Move));
            carried.set(goes_on.then_some(Carried { grab, from, over }));
            if step == DragStep::Drop {
                put.emit((grab, over, to));
            }
        }
    };
    let grip = use_drag(stage.frame, on_drag.into());
    let controls =
        Controls { board, picked, layout: &layout, language, send, put: &put, press: &grip.press };

    let held = carried.map(|it| it.grab).or(picked);
    let shown = carried.map_or(board, |it| it.preview(board));
    let mut scenery = Scenery::of_game(&stage, 0);
    scenery.taken.push(stage.frame.rect(stage.verges[1]));
    html! {
        <>
            <Backdrop {scenery} {season} />
            <Canvas frame={stage.frame}>
                <Area class="board" rect={meadow.bounds()}>
                    <svg class="marks yellow" viewBox={view_box(meadow.bounds())} aria-hidden="true">
                        {burrow_carrots(meadow, Burrow::ALL.map(Burrow::carrots))}
                        {tracks(meadow, shown)}
                        for cell in held.iter().flat_map(|grab| grab.free_cells(board)) {
                            {Art::STEP_DOT.put(on_stone(meadow, cell).scale(70))}
                        }
                    </svg>
                </Area>
                <Area class="supply" rect={layout.tray}>{Html::default()}</Area>
                <div>
                    for grab in Grab::all(shown) {
                        {resting(&layout, board, grab, picked == Some(grab), refused)}
                    }
                </div>
                {controls.view()}
                {grip.hand(html! {
                    if let Some(Carried { grab, from, .. }) = *carried {
                        {fixture(at(from).scale(130), "", art(grab).draw())}
                    }
                })}
            </Canvas>
        </>
    }
}

/// A thing in its place. `refused` is what has just been put where it may not go, and where that was.
fn resting(
    layout: &EditorLayout,
    board: Surprises,
    grab: Grab,
    is_picked: bool,
    refused: Option<(Grab, Point)>,
) -> Html {
    let bound_for = refused.filter(|&(it, _)| it == grab).map(|(_, point)| point);
    let class = if bound_for.is_some() { "sprite above released" } else { "sprite" };
    let movement = match grab {
        _ if is_picked => "held",
        Grab::New(_) if grab.free_cells(board).next().is_none() => "used-up",
        _ => "pop",
    };
    // Each keeps its key while others come and go, so that only what has changed pops up.
    let (key, ring) = match grab {
        Grab::New(thing) => (thing as usize, 104),
        Grab::Laid(_, cell) => (100 + usize::from(cell.number()), 104),
        Grab::End(spring) => (200 + usize::from(spring.from.number()), 66),
    };
    html! {
        <Sprite {key} {class} still=true place={layout.place(grab)} {bound_for}>
            {figure(movement, html! { <>
                if is_picked {
                    {Art::RING.put(at((0, 0)).scale(ring))}
                }
                {art(grab).draw()}
            </> })}
        </Sprite>
    }
}

fn art(grab: Grab) -> Art {
    if matches!(grab, Grab::End(_)) { Art::KNOB } else { grab.thing().art() }
}
