//! The bare board and the tray. Whatever can be dragged is also a button, so two taps or a keyboard
//! do the same.

use carrot_rules::{Burrow, Place, Surprises};
use yew::prelude::*;

use super::Message;
use super::grab::{Goal, Grab, cells};
use super::layout::Tray;
use crate::art::{Art, Point, Transform, at};
use crate::components::surprises::{Thing, laid, on_stone, tracks};
use crate::components::{
    Area, Backdrop, Button, Canvas, Drag, Figure, Sprite, burrow_carrots, nearest, use_decor,
    use_drag, use_fleeting, use_language, use_layout, view_box,
};
use crate::input::DragStep;
use crate::layout::{Meadow, Scenery, Track};
use crate::text::{Label, Language, Phrase};

/// A thing that is let go this near a stone, in units, lands on it.
const SNAP: i32 = 110;
/// As long as the animation `released`.
const HOP_BACK_MS: u32 = 300;
/// How far along its track a spring's end is held, in percent: clear of the stone's own button.
const KNOB: i32 = 80;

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

#[component]
pub fn Editor(&EditorProps { board, picked, ref send }: &EditorProps) -> Html {
    let (layout, language, season) = (use_layout(), use_language(), use_decor().season);
    let (meadow, tray) = (layout.meadow, Tray::new(&layout));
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
            let stone =
                nearest(cells().map(|cell| (meadow.centre(cell), Goal::Stone(cell))), to, SNAP);
            let over = if tray.rect.contains(to) { Some(Goal::Tray) } else { stone };
            let goes_on = matches!(step, DragStep::Lift | DragStep::Move);
            carried.set(goes_on.then_some(Carried { grab, from, over }));
            if step == DragStep::Drop {
                put.emit((grab, over, to));
            }
        }
    };
    let grip = use_drag(layout.frame, on_drag.into());

    let held = carried.map(|it| it.grab).or(picked);
    let shown = carried.map_or(board, |it| it.preview(board));
    let place = |grab| match grab {
        Grab::New(thing) => at(tray.place(thing)).scale(tray.size * 3 / 4),
        Grab::Laid(_, cell) => on_stone(&meadow, cell),
        Grab::End(spring) => at(Track::new(&meadow, spring).point(KNOB)),
    };
    let figure = |grab: Grab| {
        let hops_from = refused.filter(|&(it, _)| it == grab).map(|(_, point)| point);
        let movement = match grab {
            _ if picked == Some(grab) => "held",
            Grab::New(_) if grab.free_cells(board).next().is_none() => "used-up",
            _ => "pop",
        };
        let class = if hops_from.is_some() { "sprite above released" } else { "sprite" };
        sprite(grab, class, place(grab), hops_from, movement, picked == Some(grab))
    };
    // The paw shows a child with an empty board each tap in turn.
    let suggested = picked.and_then(|grab| grab.free_cells(board).nth(3));
    let control = |grab: Option<Grab>, goal: Option<Goal>, place: Transform, id, name: String| {
        let onclick = match (picked, goal) {
            _ if picked == grab => send.reform(|()| Message::Pick(None)),
            (Some(Grab::New(_)), Some(Goal::Tray)) | (None, _) | (_, None) => {
                send.reform(move |()| Message::Pick(grab))
            }
            (Some(picked), goal) => put.reform(move |()| (picked, goal, place.point)),
        };
        let first = match picked {
            Some(_) => goal.is_some() && goal == suggested.map(Goal::Stone),
            None => board.is_empty() && grab == Some(Grab::New(Thing::Carrot)),
        };
        html! {
            <Sprite class="sprite spot" still=true {place}>
                <Button {onclick} {name} {id} {first} class="touch handle" data={hook(grab, goal)}
                    onhold={grab.map(|grab| grip.hold(grab))} pressed={grab.map(|grab| picked == Some(grab))} />
            </Sprite>
        }
    };
    let mut scenery = Scenery::of_game(&layout, 0);
    scenery.taken.push(layout.frame.rect(layout.verges[1]));
    html! {
        <>
            <Backdrop {scenery} {season} />
            <Canvas frame={layout.frame}>
                <Area class="board" rect={meadow.bounds()}>
                    <svg class="marks yellow" viewBox={view_box(meadow.bounds())} aria-hidden="true">
                        {burrow_carrots(&meadow, Burrow::ALL.map(Burrow::carrots))}
                        {tracks(&meadow, shown)}
                        {held.map(|grab| free_stones(&meadow, grab, board))}
                    </svg>
                </Area>
                <Area class="tray" rect={tray.rect}>{Html::default()}</Area>
                <div>
                    for grab in grabs(shown) {
                        {figure(grab)}
                    }
                </div>
                <div class="controls">
                    for thing in Thing::ALL {
                        {control(Some(Grab::New(thing)), Some(Goal::Tray), at(tray.place(thing)).scale(tray.size * 9 / 10), "tray", tray_name(thing, picked, language))}
                    }
                    for cell in cells() {
                        {control(Grab::at(board, cell), Some(Goal::Stone(cell)), at(meadow.centre(cell)), "stone", stone_name(board, cell, language))}
                    }
                    // While something is picked, the ends would be in the way of their stones.
                    for spring in board.springs().filter(|&it| picked.is_none_or(|grab| grab == Grab::End(it))) {
                        {control(Some(Grab::End(spring)), None, place(Grab::End(spring)).scale(60), "end", language.phrase(Phrase::SpringEnd(spring)))}
                    }
                    <Sprite class="sprite spot" still=true place={at(tray.play()).scale(tray.size * 4 / 5)}>
                        <Button onclick={send.reform(|()| Message::Play)} name={Label::Play} id="play" class="round go"
                            icon={Art::ICON_PLAY} first={picked.is_none() && !board.is_empty()} />
                    </Sprite>
                </div>
                {grip.hand(html! {
                    if let Some(Carried { grab, from, .. }) = *carried {
                        {sprite(grab, "sprite", at(from).scale(130), None, "", false)}
                    }
                })}
            </Canvas>
        </>
    }
}

impl Carried {
    /// The board as letting go now would leave it. An end that has nowhere to land keeps its track.
    fn preview(self, board: Surprises) -> Surprises {
        let lifted = if matches!(self.grab, Grab::End(_)) { board } else { self.grab.lift(board) };
        self.over.and_then(|goal| self.grab.put(board, goal)).unwrap_or(lifted)
    }
}

/// All that can be taken hold of.
fn grabs(board: Surprises) -> impl Iterator<Item = Grab> {
    let things = laid(board).map(|(thing, cell)| Grab::Laid(thing, cell));
    Thing::ALL.map(Grab::New).into_iter().chain(things).chain(board.springs().map(Grab::End))
}

fn sprite(
    grab: Grab,
    class: &'static str,
    place: Transform,
    bound_for: Option<Point>,
    movement: &'static str,
    is_picked: bool,
) -> Html {
    html! {
        <Sprite key={key(grab)} {class} still=true {place} {bound_for}>
            <Figure {movement}>
                if is_picked {
                    <use href={Art::RING} transform={at((0, 0)).scale(if matches!(grab, Grab::End(_)) { 66 } else { 104 })} />
                }
                <use href={if matches!(grab, Grab::End(_)) { Art::KNOB } else { grab.thing().art() }} />
            </Figure>
        </Sprite>
    }
}

/// Tells it from all else on the board, so that only what has changed pops up.
fn key(grab: Grab) -> usize {
    match grab {
        Grab::New(thing) => thing as usize,
        Grab::Laid(_, cell) => 100 + usize::from(cell.number()),
        Grab::End(spring) => 200 + usize::from(spring.from.number()),
    }
}

/// A dot on each stone that would take what is held.
fn free_stones(meadow: &Meadow, grab: Grab, board: Surprises) -> Html {
    html! {
        for cell in grab.free_cells(board) {
            <use href={Art::STEP_DOT} transform={on_stone(meadow, cell).scale(70)} />
        }
    }
}

/// The attribute by which a program knows a control.
fn hook(grab: Option<Grab>, goal: Option<Goal>) -> Vec<(&'static str, AttrValue)> {
    vec![match (grab, goal) {
        (_, Some(Goal::Stone(cell))) => ("data-cell", cell.number().to_string().into()),
        (Some(Grab::End(spring)), _) => ("data-from", spring.from.number().to_string().into()),
        _ => ("data-thing", grab.map_or("", |grab| grab.thing().art().name()).into()),
    }]
}

/// While something from the board is picked, the whole tray takes it back.
fn tray_name(thing: Thing, picked: Option<Grab>, language: Language) -> String {
    let label = match picked {
        Some(Grab::Laid(..) | Grab::End(_)) => Label::PutAway,
        _ => [Label::Carrot, Label::Mushroom, Label::Slide][thing as usize],
    };
    language.label(label).into()
}

fn stone_name(board: Surprises, cell: Place, language: Language) -> String {
    language.phrase(match board.spring_at(cell) {
        Some(spring) => Phrase::Spring(spring),
        None if board.has_treat(cell) => Phrase::Treat(cell),
        None => Phrase::Stone(cell),
    })
}
