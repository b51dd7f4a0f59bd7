//! Bedtime: the bunnies asleep in the warren. Only the adults' door leads on.

use carrot_game::Colour;
use yew::prelude::*;

use super::{Page, tools};
use crate::art::{Art, at, spread};
use crate::components::{
    Backdrop, Bunny, Canvas, Expression, Figure, Sprite, use_decor, use_viewport,
};
use crate::layout::{Frame, Rect, Scenery, Subject};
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
    let (viewport, season) = (use_viewport(), use_decor().season);
    let picture = Rect::new(-500, -620, 1000, 1040);
    let frame = Frame::fit(picture, viewport.safe);
    let scenery = Scenery {
        view: frame.rect(viewport.window),
        horizon: Some(-200),
        subject: Subject::Drawing(Art::WARREN_HILL, at((0, 0)).scale(200)),
        taken: vec![picture],
    };
    html! {
        <div class="stage">
            <Backdrop {scenery} {season} />
            <div class="ground night" />
            <Canvas {frame}>
                <Sprite still=true place={at((300, -470)).scale(220)}><Figure movement="dream" art={Art::MOON} /></Sprite>
                for star in [(-380, -450), (-140, -530), (60, -400)] {
                    <Sprite still=true place={at(star).scale(44)}><Figure art={Art::STAR} /></Sprite>
                }
                for (colour, x) in Colour::ALL.into_iter().zip(spread(Colour::ALL.len(), 168)) {
                    <Sprite still=true place={at((x, 140)).scale(220)}>
                        <Figure movement="droop"><Bunny {colour} expression={Expression::Dreaming} /></Figure>
                        <Figure><g class={colour.word()}><use href={Art::QUILT} /></g></Figure>
                    </Sprite>
                }
            </Canvas>
        </div>
    }
}
