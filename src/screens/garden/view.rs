//! The garden: the land, and the things on it.

use std::rc::Rc;

use carrot_trail::{Event, Gift, Item, Thing};
use yew::prelude::*;

use super::answer::{Answer, answer};
use super::carry::use_carry;
use super::groups::{Group, Scan, band, groups, is_live};
use super::layout::{GardenLayout, ORIGIN};
use super::looks::Look;
use super::piece::{Own, Piece, clothes_of, picture};
use super::scene::{Scene, Site, party};
use super::{Message, controls};
use crate::art::{Art, Point, at};
use crate::components::{
    Area, Backdrop, Canvas, Expression, sign, standing, use_dispatch, use_recent, use_tickle,
    use_viewport,
};
use crate::layout::Rect;
use crate::narration::Sound;

/// From the horizon to the foot of the fence.
const FENCE: i32 = 80;
/// As long as the longest answer in `garden.css`.
const ANSWER_MS: u32 = 2200;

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
    let is_answering = use_recent(props.event.map_or(0, |(_, number)| number), ANSWER_MS);
    let event = props.event.filter(|_| is_answering);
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
    let scan = Scan { groups, open };
    let is_member = |site: &Site| scan.groups.is_empty() || scan.reaches(band(&scene, site));
    let mut members = scene.sites.iter().filter(|site| is_live(&scene, site) && is_member(site));
    let is_next = |site: &&Site| scan.groups.is_empty() && site.item.thing == props.next;
    let first = members.clone().find(is_next).or(members.next()).map(|site| site.item.thing);

    let (butterfly, startle) = use_tickle::<Point>();
    let onground = {
        let (send, scene, dispatch) = (send.clone(), Rc::clone(&scene), use_dispatch());
        move |event: MouseEvent| {
            let point = layout.frame.point((event.client_x(), event.client_y()));
            if let Some(held) = held {
                send.emit(Message::Drop { target: None, at: scene.position_near(held, point) });
            } else {
                startle.emit(point);
                dispatch.poke(Sound::Flutter);
            }
        }
    };
    let tools =
        classes!("tools", "corner-tools", (!scan.reaches(Group::Tools)).then_some("unscanned"));
    let lifted = carried.zip(carry.lifted).map(|(thing, rect)| in_hand(thing, rect, props));
    html! {
        <>
            <div class={tools}>{props.tools.clone()}</div>
            <div class="stage">
                <Backdrop scenery={layout.scenery()} />
                <div class="whole" onclick={onground} />
                <Canvas frame={layout.frame}>
                    <Area class="grounds" rect={ORIGIN}>{land(layout, items)}</Area>
                    if let Some(held) = waiting {
                        {controls::places(&scene, held, &scan, send)}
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
                    {controls::tray(&scene, is_offer, &scan, send)}
                    {controls::groups(&scan, send)}
                    if let Some(point) = butterfly {
                        {sign(at(point).scale(130), "flies-off", Art::BUTTERFLY.draw())}
                    }
                    {carry.grip.hand(lifted.unwrap_or_default())}
                </Canvas>
            </div>
        </>
    }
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
            {Art::GARDEN_FENCE.put(at(layout.horizon()))}
            for (art, foot) in wild.filter(|(_, foot)| foot.1 > layout.horizon().1 + FENCE) {
                {art.put(at(foot))}
            }
            if items.iter().any(|item| item.thing.is_clothing()) {
                {Art::GARDEN_LINE.put(at(layout.line()))}
            }
        </>
    };
    standing("", ORIGIN, drawings)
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
