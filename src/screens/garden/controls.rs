//! The garden's controls that are not things: the tray's, and those that stand in for a finger.

use std::rc::Rc;

use carrot_trail::Thing;
use yew::prelude::*;

use super::Message;
use super::groups::{Group, Scan};
use super::layout::ORIGIN;
use super::scene::Scene;
use crate::art::Art;
use crate::components::{Area, Button, sends, standing, tool};
use crate::layout::Rect;
use crate::text::Label;

/// The places at which a key or a switch puts a thing down lie in two rows of three.
pub const PLACES: usize = 6;
const PLACE_SIZE: i32 = 150;

pub fn places(scene: &Rc<Scene>, held: Thing, scan: &Scan, send: &Callback<Message>) -> Html {
    let bounds = scene.layout.bounds;
    let place = |number: usize| {
        let (column, row) = (number as i32 % 3, number as i32 / 3);
        let x = bounds.x + bounds.width * (2 * column + 1) / 6;
        let y = bounds.y + bounds.height * (2 * row + 2) / 5;
        let scene = Rc::clone(scene);
        let put = move |()| Message::Drop { target: None, at: scene.position_near(held, (x, y)) };
        let first = number == 0 && scan.open == Some(Group::Ground);
        html! {
            <Area class={keyed(scan.reaches(Group::Ground))} rect={Rect::around((x, y), PLACE_SIZE, PLACE_SIZE)}>
                <Button onclick={send.reform(put)} name={Label::Ground(number)} id="ground" class="" {first} />
            </Area>
        }
    };
    (0..PLACES).map(place).collect()
}

/// While a group is open, the switch reaches only its button, which leads out again.
pub fn groups(Scan { groups, open }: &Scan, send: &Callback<Message>) -> Html {
    html! {
        for (index, &(group, rect)) in groups.iter().enumerate() {
            <Area class={keyed(open.is_none_or(|open| open == group))} {rect}>
                <Button onclick={sends(send, Message::Open(open.is_none().then_some(group)))} name={Label::Group}
                    id="group" class="" pressed={*open == Some(group)} first={index == 0 && open.is_none()} />
            </Area>
        }
    }
}

/// What lies behind the things of the open shed or present, and the ways to close it.
pub fn tray(scene: &Scene, is_offer: bool, scan: &Scan, send: &Callback<Message>) -> Html {
    html! {
        if let Some((tray, close)) = scene.tray {
            <Area class="shade" rect={scene.layout.window}><div onclick={send.reform(|_| Message::Close)} /></Area>
            <Area class={if is_offer { "tray unwrapped" } else { "tray" }} rect={tray}>
                if is_offer {
                    <div>{standing("", ORIGIN, Art::GARDEN_PRESENT.draw())}</div>
                }
            </Area>
            <Area class={if scan.reaches(Group::Tools) { "closer" } else { "closer unscanned" }} rect={close}>
                {tool(Label::Close, Art::ICON_CLOSE, "close", sends(send, Message::Close))}
            </Area>
        }
    }
}

fn keyed(is_scanned: bool) -> &'static str {
    if is_scanned { "keyed" } else { "keyed unscanned" }
}
