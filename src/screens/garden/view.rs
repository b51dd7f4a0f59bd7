//! The garden: the land, the things on it, and the controls that stand in for a finger.

use std::rc::Rc;

use carrot_trail::{Event, Gift, Item, Thing};
use yew::prelude::*;

use super::Message;
use super::answer::{Answer, answer};
use super::carry::use_carry;
use super::groups::{Group, band, groups, is_live};
use super::layout::GardenLayout;
use super::looks::Look;
use super::piece::{Own, Piece, clothes_of, picture};
use super::scene::{Scene, Site, party};
use crate::art::{Art, Point, at};
use crate::browser::Timeout;
use crate::components::{
    Area, Backdrop, Button, Canvas, Expression, Figure, Sprite, sends, standing, use_dispatch,
    use_tickle, use_viewport,
};
use crate::layout::Rect;
use crate::narration::Sound;
use crate::text::Label;

/// An area that stands on the canvas's origin.
const ORIGIN: Rect = Rect::new(-50, -100, 100, 100);
/// From the horizon to the foot of the fence.
const FENCE: i32 = 80;
/// As long as the longest answer in `garden.css`.
const ANSWER_MS: u32 = 2200;
/// The places at which a key or a switch puts a thing down lie in two rows of three.
const PLACES: usize = 6;

#[derive(PartialEq, Properties)]
pub struct GardenProps {
    pub items: Vec<Item>,
    pub own: Own,
    /// What lies on the open tray, and the most room that each may take.
    pub tray: Option<(Vec<Item>, i32)>,
    pub held: Option<Thing>,
    /// The last thing that happened, and its number.
    pub event: Option<(Event, u32)>,
    /// What the paw points at.
    pub next: Thing,
    pub has_switch: bool,
    /// The group that the switch has opened.
    pub group: Option<Group>,
    pub tools: Html,
    /// Whether her picture stands beside the tools.
    pub has_owner: bool,
    pub send: Callback<Message>,
}

#[component]
pub fn Garden(props: &GardenProps) -> Html {
    let &GardenProps { ref items, own, held, group: open, ref send, .. } = props;
    let layout = GardenLayout::new(use_viewport(), props.has_owner);
    let scene = use_memo((layout, items.clone(), props.tray.clone()), |(layout, items, tray)| {
        let mut scene = Scene::new(*layout, items);
        tray.iter().for_each(|(items, largest)| scene.open_tray(items, *largest));
        scene
    });
    let event = use_recent(props.event);
    let carry = use_carry(Rc::clone(&scene), held, send.clone());
    let carried = held.filter(|_| carry.lifted.is_some());
    let waiting = held.filter(|_| carried.is_none());
    // These stay the same from render to render, so that a piece is drawn only when it changes.
    let onhold = (*use_memo((), |()| carry.grip.press.clone())).clone();
    let is_offer =
        props.tray.is_some() && scene.site(Thing::Shed).is_none_or(|it| !it.is_on_tray());
    let ontouch = use_callback((send.clone(), is_offer), |thing, (send, is_offer)| match thing {
        Thing::Gift(gift) if *is_offer => send.emit(Message::Choose(gift)),
        _ => send.emit(Message::Touch(thing)),
    });

    let groups = if props.has_switch { groups(&scene, waiting.is_some()) } else { Vec::new() };
    let is_scanned = |group| groups.is_empty() || open == Some(group);
    let is_member = |site: &Site| groups.is_empty() || open == Some(band(&scene, site));
    let mut members = scene.sites.iter().filter(|site| is_live(&scene, site) && is_member(site));
    let is_next = |site: &&Site| groups.is_empty() && site.item.thing == props.next;
    let first = members.clone().find(is_next).or(members.next()).map(|site| site.item.thing);

    let drop_at = {
        let scene = Rc::clone(&scene);
        move |point| Message::Drop {
            target: None,
            at: held.and_then(|thing| scene.position_near(thing, point)),
        }
    };
    let (butterfly, startle) = use_tickle::<Point>();
    let onground = {
        let (send, drop_at, dispatch) = (send.clone(), drop_at.clone(), use_dispatch());
        move |event: MouseEvent| {
            let point = layout.frame.point((event.client_x(), event.client_y()));
            if held.is_some() {
                send.emit(drop_at(point));
            } else {
                startle.emit(point);
                dispatch.poke(Sound::Flutter);
            }
        }
    };
    let tools =
        classes!("tools", "corner-tools", (!is_scanned(Group::Tools)).then_some("unscanned"));
    html! {
        <>
            <div class={tools}>{props.tools.clone()}</div>
            <div class="stage">
                <Backdrop scenery={layout.scenery()} />
                <div class="whole" onclick={onground} />
                <Canvas frame={layout.frame}>
                    <Area class="grounds" rect={ORIGIN}>{land(layout, items)}</Area>
                    if waiting.is_some() {
                        for number in 0..PLACES {
                            <Area class={if is_scanned(Group::Ground) { "keyed" } else { "keyed unscanned" }} rect={place(layout, number)}>
                                <Button onclick={send.reform({ let drop_at = drop_at.clone(); move |()| drop_at(place(layout, number).centre()) })}
                                    name={Label::Ground(number)} id="ground" class="" first={number == 0 && open == Some(Group::Ground)} />
                            </Area>
                        }
                    }
                    <>
                        for site in &scene.sites {
                            <Piece key={site.item.thing.name()} site={*site} {own} clothes={clothes_of(site.item.thing, items)}
                                answer={event.and_then(|(event, number)| answer(&scene, site.item.thing, event, number))}
                                is_held={waiting == Some(site.item.thing)} is_carried={goes_with(site.item, carried)}
                                is_covered={!is_live(&scene, site)} is_scanned={is_member(site)} first={first == Some(site.item.thing)}
                                ontouch={&ontouch} onhold={&onhold} />
                        }
                    </>
                    if let Some((tray, close)) = scene.tray {
                        <Area class="shade" rect={layout.window}><div onclick={send.reform(|_| Message::Close)} /></Area>
                        <Area class={if is_offer { "tray unwrapped" } else { "tray" }} rect={tray}>
                            if is_offer {
                                <div>{standing("", ORIGIN, html! { <use href={Art::GARDEN_PRESENT} /> })}</div>
                            }
                        </Area>
                        <Area class={if is_scanned(Group::Tools) { "closer" } else { "closer unscanned" }} rect={close}>
                            <Button onclick={sends(send, Message::Close)} name={Label::Close} id="close" icon={Art::ICON_CLOSE} />
                        </Area>
                    }
                    for (index, &(group, rect)) in groups.iter().enumerate() {
                        <Area class={if open.is_none_or(|open| open == group) { "keyed" } else { "keyed unscanned" }} {rect}>
                            <Button onclick={sends(send, Message::Open(Some(group).filter(|_| open.is_none())))} name={Label::Group}
                                id="group" class="" pressed={open == Some(group)} first={index == 0 && open.is_none()} />
                        </Area>
                    }
                    if let Some(point) = butterfly {
                        <Sprite class="sprite sign" still=true place={at(point).scale(130)}>
                            <Figure movement="flies-off" art={Art::BUTTERFLY} />
                        </Sprite>
                    }
                    {carry.grip.hand(carried.zip(carry.lifted).map(|(thing, rect)| in_hand(thing, rect, props)).unwrap_or_default())}
                </Canvas>
            </div>
        </>
    }
}

/// An event, until its answer is over.
#[hook]
fn use_recent(event: Option<(Event, u32)>) -> Option<(Event, u32)> {
    let (answered, number) = (use_state_eq(|| 0), event.map_or(0, |(_, number)| number));
    let setter = answered.setter();
    use_effect_with(number, move |&number| {
        let timer = Timeout::new(ANSWER_MS, move || setter.set(number));
        move || drop(timer)
    });
    event.filter(|_| number != *answered)
}

/// The fence, the washing line once she has something to hang on it, and wild flowers where a gift
/// will stand.
fn land(layout: GardenLayout, items: &[Item]) -> Html {
    const WILD: [Art; 5] = [Art::DAISIES, Art::TUFT, Art::DAISIES, Art::CLOVER, Art::TUFT];
    let to_come = |&(gift, _): &(Gift, Art)| items.iter().all(|it| it.thing != Thing::Gift(gift));
    let wild = Gift::ALL.into_iter().zip(WILD.into_iter().cycle()).filter(to_come);
    let wild = wild.filter(|(gift, _)| gift.slot().is_none());
    let wild = wild.map(|(gift, art)| (art, layout.rect(Thing::Gift(gift), None).foot()));
    let drawings = html! {
        <>
            <use href={Art::GARDEN_FENCE} transform={at(layout.horizon())} />
            for (art, foot) in wild.filter(|(_, foot)| foot.1 > layout.horizon().1 + FENCE) {
                <use href={art} transform={at(foot)} />
            }
            if items.iter().any(|item| item.thing.is_clothing()) {
                <use href={Art::GARDEN_LINE} transform={at(layout.line())} />
            }
        </>
    };
    standing("", ORIGIN, drawings)
}

fn place(GardenLayout { bounds, .. }: GardenLayout, number: usize) -> Rect {
    let (column, row) = (number as i32 % 3, number as i32 / 3);
    let across = bounds.x + bounds.width * (2 * column + 1) / 6;
    Rect::around((across, bounds.y + bounds.height * (2 * row + 2) / 5), 150, 150)
}

/// Whether an item is what is carried, or sits on that.
fn goes_with(item: Item, carried: Option<Thing>) -> bool {
    carried.is_some_and(|it| item.thing == it || (item.on == Some(it) && !item.thing.is_clothing()))
}

fn in_hand(thing: Thing, rect: Rect, GardenProps { items, own, .. }: &GardenProps) -> Html {
    let item = items.iter().find(|item| item.thing == thing);
    let answer = Some(Answer { expression: Expression::Cheering, ..Answer::default() });
    html! {
        for Site { item, rect, .. } in item.map(|&item| party(item, rect, items)).unwrap_or_default() {
            <Area class={format!("piece lifted {}", Look::of(item.thing).art.name())} {rect}>
                <div class="body dangle">{picture(item, *own, clothes_of(item.thing, items), answer)}</div>
            </Area>
        }
    }
}
