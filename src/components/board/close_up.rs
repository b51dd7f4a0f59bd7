//! A large picture in the middle of the ring, for the first arrival, escape and tag of a game.

use carrot_game::{Colour, Highlight};
use yew::prelude::*;

use super::fox::FoxPuppet;
use crate::art::{Art, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{Figure, Sprite};
use crate::components::stage::use_layout;

#[derive(PartialEq, Properties)]
pub struct VignetteProps {
    pub class: &'static str,
    /// Figures, about the picture's centre. Its ground is 50 below that.
    pub children: Html,
}

#[component]
pub fn Vignette(VignetteProps { class, children }: &VignetteProps) -> Html {
    let meadow = use_layout().meadow;
    let size = meadow.width.min(meadow.height).min(740) * 100 / 270;
    html! {
        <Sprite class={*class} still=true place={at(meadow.bounds().centre()).scale(size)}>
            <div class="opens"><Figure art={Art::VIGNETTE} />{children.clone()}</div>
        </Sprite>
    }
}

#[derive(PartialEq, Properties)]
pub struct CloseUpProps {
    pub highlight: Highlight,
    pub colour: Colour,
}

#[component]
pub fn CloseUp(&CloseUpProps { highlight, colour }: &CloseUpProps) -> Html {
    let bunny = |movement, expression, x| {
        html! { <Figure {movement}><Bunny {colour} {expression} transform={at((x, 56)).scale(86)} /></Figure> }
    };
    let fox = |movement, head| {
        html! { <Figure {movement}><g transform={at((-40, 56)).scale(84)}><FoxPuppet {head} /></g></Figure> }
    };
    let actors = match highlight {
        Highlight::Arrival => html! {
            <>
                <Figure>{Art::VALLEY_VIEW.put(at((0, 22)).scale(52))}</Figure>
                {bunny("rejoices", Expression::Cheering, 0)}
            </>
        },
        Highlight::Escape => html! {
            <>{fox("misses", Art::FOX_SNEEZING)}{bunny("gets-away", Expression::Startled, 62)}</>
        },
        Highlight::Tag => html! {
            <>{bunny("is-tagged", Expression::Giggling, 52)}{fox("tags", Art::FOX_GIGGLING)}</>
        },
    };
    html! { <Vignette class="sprite vignette">{actors}</Vignette> }
}
