//! A large picture in the middle of the ring, for the first arrival, escape and tag of a game.

use carrot_game::{Colour, Highlight};
use yew::prelude::*;

use super::fox::puppet;
use crate::art::{Art, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{Sprite, figure};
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
            <div class="opens">{figure("", Art::VIGNETTE.draw())}{children.clone()}</div>
        </Sprite>
    }
}

pub fn close_up(highlight: Highlight, colour: Colour) -> Html {
    let bunny = |movement, expression, x| {
        figure(
            movement,
            html! { <Bunny {colour} {expression} transform={at((x, 56)).scale(86)} /> },
        )
    };
    let fox = |movement, head| {
        figure(movement, html! { <g transform={at((-40, 56)).scale(84)}>{puppet(head, false)}</g> })
    };
    let actors = match highlight {
        Highlight::Arrival => html! {
            <>
                {figure("", Art::VALLEY_VIEW.put(at((0, 22)).scale(52)))}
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
