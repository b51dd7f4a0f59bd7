//! The garden: her bunny among her gifts, and the present that comes next.
//!
//! A gift's drawing may have parts, named after it: `-still` stays put while the rest moves,
//! `-answer` shows only then, and `-seed` holds the place until the gift comes.

use carrot_game::Colour;
use carrot_trail::{Gift, GiftKind};
use yew::prelude::*;

use super::Message;
use super::layout::{GardenLayout, Plot, gift_art};
use crate::art::{Art, at, spread};
use crate::components::{
    Area, Backdrop, Badge, Bunny, Button, Canvas, Expression, Figure, Sprite, sends, standing,
    use_dispatch, use_language, use_tickle, use_viewport,
};
use crate::layout::{Rect, add};
use crate::narration::Sound;
use crate::parts::Request;
use crate::text::{Label, Phrase};

/// An area that stands on the canvas's origin.
const ORIGIN: Rect = Rect::new(-50, -100, 100, 100);
/// How many carrots the gauge under the present has.
const GAUGE: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct GardenProps {
    pub colour: Colour,
    pub gifts: &'static [Gift],
    pub new_gifts: &'static [Gift],
    pub worn: Option<Gift>,
    pub carrots: u32,
    pub golden: usize,
    /// Until the drawings have arrived, the gifts stay wrapped.
    pub has_art: bool,
    pub send: Callback<Message>,
}

#[component]
pub fn Garden(props: &GardenProps) -> Html {
    let &GardenProps { colour, gifts, new_gifts, worn, carrots, golden, has_art, ref send } = props;
    let (layout, language) = (GardenLayout::new(use_viewport()), use_language());
    let (tickled, tickle) = use_tickle();
    let next = Gift::ALL.get(gifts.len());
    let to_next_gift = next.map(|gift| gift.carrots().saturating_sub(carrots).max(1));
    let harvest = language.phrase(Phrase::Harvest { carrots, golden, to_next_gift });
    let (expression, movement) = match tickled {
        Some(Plot::Bunny) => (Expression::Giggling, "giggle"),
        Some(Plot::Line) => (Expression::Cheering, "bounce"),
        _ if !new_gifts.is_empty() => (Expression::Cheering, "triumph"),
        _ => (Expression::Eager, ""),
    };
    let dispatch = use_dispatch();
    let touch = |plot, sound| {
        let dispatch = dispatch.clone();
        tickle.reform(move |_| {
            dispatch.poke(sound);
            plot
        })
    };
    let onwear = touch(Plot::Line, Sound::Flutter);
    html! {
        <div class="stage">
            <Backdrop scenery={layout.scenery.clone()} />
            <h1 class="unseen">{language.label(Label::Garden)}</h1>
            <p class="unseen" data-testid="harvest">{harvest}</p>
            <Canvas frame={layout.frame}>
                <Area class="grounds" rect={ORIGIN}>
                    {standing("", ORIGIN, html! { <>
                        for (art, point) in layout.grounds() {
                            <use href={art} transform={at(point)} />
                        }
                        for &gift in &Gift::ALL[gifts.len()..] {
                            <use href={gift_art(gift).part("seed")} transform={at(layout.gift(gift).foot())} />
                        }
                    </> })}
                </Area>
                for &gift in gifts {
                    <Planted {gift} rect={layout.gift(gift)} is_worn={worn == Some(gift)} is_wrapped={!has_art}
                        is_new={new_gifts.contains(&gift)} first={new_gifts.last() == Some(&gift)} {send} onwear={&onwear} />
                }
                <Sprite still=true place={at(layout.origin(Plot::Bunny)).scale(180)}>
                    <Figure {movement} ontouch={touch(Plot::Bunny, Sound::Giggle)}><Bunny {colour} {expression} /></Figure>
                </Sprite>
                if let Some(&next) = next {
                    <Sprite still=true place={at(layout.origin(Plot::Present))}>
                        <Figure>{gauge(gifts.last().map_or(0, |last| filled(last.carrots(), carrots, next.carrots())))}</Figure>
                    </Sprite>
                    <Sprite still=true place={at(add(layout.origin(Plot::Present), (0, -50)))}>
                        <Figure movement={if tickled == Some(Plot::Present) { "giggle" } else { "" }} ontouch={touch(Plot::Present, Sound::Rattle)}>
                            <use href={Art::PRESENT} transform={at((0, -46)).scale(104)} />
                        </Figure>
                    </Sprite>
                }
                if golden > 0 {
                    <Sprite still=true place={at(layout.origin(Plot::Golden))}>
                        <Figure art={Art::GARDEN_GOLD} movement={if tickled == Some(Plot::Golden) { "bounce" } else { "" }} ontouch={touch(Plot::Golden, Sound::Carrots)}>
                            <Badge number={golden} transform={at((0, -26)).scale(if golden < 100 { 52 } else { 44 })} />
                        </Figure>
                    </Sprite>
                }
            </Canvas>
        </div>
    }
}

/// How many of the gauge's carrots she has, on the way from one gift to the next.
fn filled(from: u32, carrots: u32, to: u32) -> u32 {
    ((carrots - from) * GAUGE).div_ceil(to - from).min(GAUGE - 1)
}

fn gauge(filled: u32) -> Html {
    html! {
        <>
            <use href={Art::GARDEN_GAUGE} />
            for (x, number) in spread(GAUGE as usize, 25).zip(0..) {
                <use href={if number < filled { Art::CARROT } else { Art::CARROT_WANTED }} transform={at((x, -27)).scale(68)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PlantedProps {
    gift: Gift,
    rect: Rect,
    is_worn: bool,
    is_wrapped: bool,
    is_new: bool,
    first: bool,
    send: Callback<Message>,
    onwear: Callback<MouseEvent>,
}

/// A gift in its place. `garden.css` gives each its movement, by the name of its drawing.
#[component]
fn Planted(props: &PlantedProps) -> Html {
    let &PlantedProps { gift, rect, is_worn, is_wrapped, is_new, first, .. } = props;
    let (tickled, tickle) = use_tickle();
    let was_touched = use_mut_ref(|| false);
    *was_touched.borrow_mut() |= tickled.is_some() || is_worn;
    let (art, is_new) = (gift_art(gift), is_new && !*was_touched.borrow());
    let dispatch = use_dispatch();
    let (press, id, pressed, onclick) = if gift.kind() == GiftKind::Worn {
        let wear = Message::Wear((!is_worn).then_some(gift));
        (sends(&props.send, wear), "wear", Some(is_worn), props.onwear.clone())
    } else {
        (dispatch.asks(Request::Poke(Sound::Gift(gift))), "gift", None, tickle.reform(|_| ()))
    };
    let class = match (is_wrapped, tickled, is_new) {
        (true, ..) => "wrapped",
        (_, Some(()), _) => "stirred",
        (_, _, true) => "arriving",
        _ => "",
    };
    html! {
        <Area class={format!("place {}", art.name())} {rect}>
            <div {class} {onclick}>
                <Button onclick={press} name={Label::Gift(gift)} {id} class="thing" {pressed} {first}>
                    {standing("still", rect, html! { <use href={art.part("still")} /> })}
                    {standing("moving", rect, html! { <use href={art} /> })}
                    if tickled.is_some() {
                        {standing("answer", rect, html! { <use href={art.part("answer")} /> })}
                    }
                    if is_new || is_wrapped {
                        {standing("glitter", rect, html! { <use href={Art::BURST} transform={at((0, -52))} /> })}
                        {standing("wrapping", rect, html! { <use href={Art::PRESENT} transform={at((0, -44)).scale(90)} /> })}
                    }
                </Button>
            </div>
        </Area>
    }
}

#[test]
fn the_gauge_shows_the_first_carrot_and_is_never_full() {
    assert_eq!([100, 101, 120, 139].map(|carrots| filled(100, carrots, 140)), [0, 1, 3, 4]);
}
