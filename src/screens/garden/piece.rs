//! One thing of the garden: its picture, and the button by which it is touched and carried.
//!
//! A drawing may have parts, named after it: `-still` stays put while the rest moves, and `-answer`
//! shows only then.

use carrot_game::Colour;
use carrot_trail::{Clothes, Gift, Growth, Item, Slot, Thing};
use yew::prelude::*;

use super::answer::{Answer, STIRRED};
use super::looks::Look;
use super::scene::Site;
use crate::art::{Art, at, spread};
use crate::browser::dom;
use crate::components::{
    Bunny, Button, Data, Expression, area_style, badge, clothing, standing, use_language,
};
use crate::layout::Rect;
use crate::text::Label;

/// How many carrots the gauge under the present has.
const GAUGE: u32 = 5;

/// What the pictures of her own things show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Own {
    pub colour: Colour,
    pub golden: usize,
    /// How many of the gauge's carrots she has; `None` while the present can be opened.
    pub gauge: Option<u32>,
}

#[derive(PartialEq, Properties)]
pub struct PieceProps {
    pub site: Site,
    pub own: Own,
    pub clothes: Clothes,
    pub answer: Option<Answer>,
    pub is_held: bool,
    /// Then its picture is under the finger instead.
    pub is_carried: bool,
    /// Whether it is behind a tray.
    pub is_covered: bool,
    pub is_scanned: bool,
    pub first: bool,
    pub ontouch: Callback<Thing>,
    pub onhold: Callback<(Thing, PointerEvent)>,
}

#[component]
pub fn Piece(props: &PieceProps) -> Html {
    let &PieceProps { site, own, clothes, answer, is_held, first, .. } = props;
    let (Item { thing, on, growth, .. }, language) = (site.item, use_language());
    let (x, y) = answer.and_then(|answer| answer.way).unwrap_or_default();
    let style = dom::style(&format!(
        "{};z-index:{};--way:translate(calc({x}*var(--unit)),calc({y}*var(--unit)))",
        area_style(site.rect),
        site.depth
    ));
    // A new key makes a new element, whose animation starts from the beginning.
    let last_answer = use_mut_ref(|| 0);
    let movement = answer.filter(|answer| !answer.movement.is_empty());
    let key = movement.map_or(*last_answer.borrow(), |answer| answer.number);
    last_answer.replace(key);
    let is_worn = thing.is_clothing() && on.is_some_and(|holder| holder != Thing::Shed);
    let is_offer = site.is_on_tray() && on.is_none() && thing != Thing::Shed;
    let class = classes!(
        "piece",
        Look::of(thing).art.name(),
        is_worn.then_some("worn"),
        site.is_on_tray().then_some(if is_offer { "offer" } else { "shelved" }),
        props.is_carried.then_some("carried"),
        answer.and_then(|answer| answer.way).map(|_| "visits"),
        (!props.is_scanned).then_some("unscanned"),
    );
    let label = match thing {
        Thing::Bed(_) => Label::Bed(growth),
        Thing::Present if own.gauge.is_none() => Label::OpenPresent,
        _ => Label::Thing(thing),
    };
    let name = match on {
        Some(holder) => [label, Label::Thing(holder)].map(|it| language.label(it)).join(" — "),
        None => language.label(label).into(),
    };
    let id = match thing {
        _ if is_offer => "offer",
        Thing::House => "house",
        Thing::Bed(_) => "bed",
        _ => "thing",
    };
    let mut data = vec![(Data::Thing, thing.name().into())];
    data.extend(on.map(|holder| (Data::On, holder.name().into())));
    let hold = |thing| props.onhold.reform(move |event| (thing, event));
    let pressed = (thing.can_be_carried() && !is_offer).then_some(is_held);
    html! {
        <div {class} ~style={style} inert={props.is_covered}>
            <Button onclick={props.ontouch.reform(move |()| thing)} onhold={(!is_offer).then(|| hold(thing))} {name} {id}
                class="toy" {pressed} {first} {data}>
                <div {key} class={classes!("body", answer.map(|answer| answer.movement))}>
                    {picture(site.item, own, clothes, answer)}
                </div>
            </Button>
            for (gift, class) in clothes.into_iter().zip(["on-back", "on-face", "on-head"]) {
                if let Some(gift) = gift.filter(|_| !site.is_on_tray()) {
                    <div {class} onpointerdown={hold(Thing::Gift(gift))} onclick={props.ontouch.reform(move |_| thing)} />
                }
            }
        </div>
    }
}

/// What an animal wears, of these items.
pub fn clothes_of(wearer: Thing, items: &[Item]) -> Clothes {
    let worn = items.iter().filter(|item| item.on == Some(wearer) && wearer != Thing::Shed);
    Slot::ALL.map(|slot| {
        worn.clone().find_map(|item| match item.thing {
            Thing::Gift(gift) if gift.slot() == Some(slot) => Some(gift),
            _ => None,
        })
    })
}

/// It fills the element that holds it.
pub fn picture(item: Item, own: Own, clothes: Clothes, answer: Option<Answer>) -> Html {
    let Look { art, size: (width, height), face, .. } = Look::of(item.thing);
    let layer = |class, drawings| standing(class, Rect::new(0, 0, width, height), drawings);
    let drawing = |class, href: String| layer(class, html! { <use {href} /> });
    let is_asleep = item.on == Some(Thing::House);
    let still = match item.thing {
        Thing::Bed(_) => art.href().into(),
        _ => art.part("still"),
    };
    let cover = match item.on {
        Some(Thing::House) => Some(Art::GARDEN_QUILT),
        Some(seat) if seat.nature().is_water => Some(Art::GARDEN_RIPPLES),
        _ => None,
    };
    let (class, figure) = match item.thing {
        Thing::Bunny => {
            let expression = answer.map_or(Expression::Eager, |answer| answer.expression);
            let expression = if is_asleep { Expression::Dreaming } else { expression };
            let standing = Look::of(Thing::Bunny).clothes();
            let transform = if is_asleep { at((0, -10)).scale(120) } else { standing };
            ("moving", html! { <Bunny colour={own.colour} {expression} {transform} /> })
        }
        Thing::Bed(_) => match item.growth {
            None => ("moving", Html::default()),
            Some(Growth::Sown) => ("moving", Art::GARDEN_BED_SOWN.draw()),
            Some(Growth::Ripe) => ("moving ripens", Art::GARDEN_BED_RIPE.draw()),
            Some(Growth::Loose) => ("moving", Art::GARDEN_BED_LOOSE.draw()),
        },
        Thing::Present => match own.gauge {
            Some(filled) => ("moving", gauge(filled)),
            None => ("moving beckon", art.draw()),
        },
        Thing::Basket => {
            let badge = badge(own.golden, at((0, -26)).scale(54));
            ("moving", html! { <>{art.draw()}{badge}</> })
        }
        thing => ("moving", dressed(Look::of(thing), clothes)),
    };
    html! {
        <>
            if is_asleep {
                {drawing("", Art::GARDEN_DOORWAY.href().into())}
            }
            {drawing("still", still)}
            {layer(class, figure)}
            if let Some(cover) = cover {
                {drawing("cover", cover.href().into())}
            }
            if answer.is_some_and(|answer| matches!(answer.movement, STIRRED | "perks")) {
                {drawing("answer", art.part("answer"))}
            }
            if let Some(sign) = answer.and_then(|answer| answer.sign) {
                {layer(sign.name(), sign.put(at(face)))}
            }
        </>
    }
}

fn dressed(look: Look, clothes: Clothes) -> Html {
    let part = |word| {
        let part =
            |gift: Gift| html! { <use href={clothing(gift, word)} transform={look.clothes()} /> };
        clothes.into_iter().flatten().map(part).collect::<Html>()
    };
    html! { <>{part("behind")}{look.art.draw()}{part("worn")}</> }
}

/// How many of the gauge's carrots she has, on the way to the present after so many gifts. The
/// first carrot shows, and the gauge is never full.
pub fn filled(carrots: u32, gifts: usize) -> u32 {
    let last = gifts.checked_sub(1).and_then(Gift::price);
    let Some((from, to)) = last.zip(Gift::price(gifts)) else { return 0 };
    ((carrots.clamp(from, to) - from) * GAUGE).div_ceil(to - from).min(GAUGE - 1)
}

fn gauge(filled: u32) -> Html {
    html! {
        <>
            {Art::GARDEN_GAUGE.draw()}
            for (x, number) in spread(GAUGE as usize, 20).zip(0..) {
                {(if number < filled { Art::CARROT } else { Art::CARROT_WANTED }).put(at((x, -22)).scale(54))}
            }
        </>
    }
}
