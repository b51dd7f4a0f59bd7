//! Bedtime: the bunnies asleep in the warren. Only the adults' door leads on.

use carrot_game::Colour;
use yew::prelude::*;

use super::{Page, tools};
use crate::art::{Art, at, spread};
use crate::components::{Area, Bunny, Canvas, Expression, Figure, Sprite, use_viewport};
use crate::layout::{Frame, Rect};
use crate::text::Label;

pub fn view(page: Page) -> Html {
    html! {
        <>
            <Night />
            <div class="tools home-tools">{tools::mute(page)}{tools::adults_door(page)}</div>
            <h1 class="good-night" data-testid="bed">{page.parts.language().label(Label::GoodNight)}</h1>
        </>
    }
}

#[component]
fn Night() -> Html {
    let frame = Frame::fit(Rect::new(-500, -620, 1000, 1040), use_viewport().safe);
    html! {
        <div class="stage night">
            <Canvas {frame}>
                <Area class="dark-meadow" rect={Rect::new(-4000, -40, 8000, 4000)}><></></Area>
                <Sprite still=true place={at((0, 0)).scale(200)}><Figure art={Art::WARREN_HILL} /></Sprite>
                <Sprite still=true place={at((300, -470)).scale(220)}><Figure movement="dream" art={Art::MOON} /></Sprite>
                for star in [(-380, -450), (-140, -530), (60, -400)] {
                    <Sprite still=true place={at(star).scale(44)}><Figure art={Art::STAR} /></Sprite>
                }
                for (colour, x) in Colour::ALL.into_iter().zip(spread(Colour::ALL.len(), 168)) {
                    <Sprite still=true place={at((x, 140)).scale(220)}>
                        <Figure movement="droop"><Bunny {colour} expression={Expression::Dreaming} /></Figure>
                        <Figure><g class={colour.word()}>{Art::QUILT.draw()}</g></Figure>
                    </Sprite>
                }
            </Canvas>
        </div>
    }
}
