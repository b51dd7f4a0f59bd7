//! Bedtime: the bunnies asleep in the warren. Only the adults' door leads on.

use carrot_game::Colour;
use yew::prelude::*;

use super::{Page, tools};
use crate::art::{Art, at, spread};
use crate::components::{Area, Bunny, Canvas, Expression, Sprite, figure, fixture, use_viewport};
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
                {fixture(at((0, 0)).scale(200), "", Art::WARREN_HILL.draw())}
                {fixture(at((300, -470)).scale(220), "dream", Art::MOON.draw())}
                for star in [(-380, -450), (-140, -530), (60, -400)] {
                    {fixture(at(star).scale(44), "", Art::STAR.draw())}
                }
                for (colour, x) in Colour::ALL.into_iter().zip(spread(Colour::ALL.len(), 168)) {
                    <Sprite still=true place={at((x, 140)).scale(220)}>
                        {figure("droop", html! { <Bunny {colour} expression={Expression::Dreaming} /> })}
                        {figure("", html! { <g class={colour.word()}>{Art::QUILT.draw()}</g> })}
                    </Sprite>
                }
            </Canvas>
        </div>
    }
}
