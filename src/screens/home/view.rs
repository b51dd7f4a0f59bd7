//! The first screen's page: its scenery, its characters, and the places of its controls.

use carrot_game::Colour;
use yew::prelude::*;

use super::layout::{TitleLayout, TitleParts};
use crate::art::{Art, Transform, at};
use crate::components::{
    Area, Backdrop, Bunny, Canvas, Expression, Region, Sprite, fixture, ticklish, use_decor,
    use_dispatch, use_language, use_tickle, use_viewport,
};
use crate::narration::Sound;
use crate::text::Label;

/// They stand as in `Art::TITLE_SCENE`, the picture that is shown while the game loads.
const BUNNIES: [(Colour, Expression, Transform); 4] = [
    (Colour::Yellow, Expression::Cheering, at((404, 384)).scale(135)),
    (Colour::Blue, Expression::Joyful, at((672, 384)).scale(135)),
    (Colour::Purple, Expression::Eager, at((280, 560)).scale(170)),
    (Colour::Red, Expression::Eager, at((722, 560)).scale(170)),
];

#[derive(PartialEq, Properties)]
pub struct TitlePageProps {
    pub play: Html,
    /// The ways to the trail and the garden.
    pub doors: Option<[Html; 2]>,
    pub table: Html,
    pub left_game: Option<Html>,
    /// The children's pictures.
    pub who_plays: Option<Html>,
}

#[component]
pub fn TitlePage(props: &TitlePageProps) -> Html {
    let parts = TitleParts {
        doors: props.doors.is_some(),
        left_game: props.left_game.is_some(),
        children: props.who_plays.is_some(),
    };
    let layout = TitleLayout::new(use_viewport(), parts);
    let season = use_decor().season;
    let title = use_language().label(Label::Title);
    html! {
        <div class="stage home">
            <Backdrop scenery={layout.scenery} {season} />
            <Canvas frame={layout.frame}>
                <Area class="title-place" rect={layout.title}><h1 class="title">{title}</h1></Area>
                <TitleCast />
                <Area class="home-control" rect={layout.play}>{props.play.clone()}</Area>
                for (door, rect) in props.doors.iter().flatten().zip(layout.doors) {
                    <Area class="home-control" {rect}>{door.clone()}</Area>
                }
                <Area class="home-control" rect={layout.table}>{props.table.clone()}</Area>
                if let Some(left_game) = props.left_game.clone() {
                    <Area class="home-control" rect={layout.left_game}>{left_game}</Area>
                }
            </Canvas>
            if let Some(who_plays) = props.who_plays.clone() {
                <Region class="children" rect={layout.children}>{who_plays}</Region>
            }
        </div>
    }
}

/// Each of them answers a touch.
#[component]
fn TitleCast() -> Html {
    let (tickled, tickle) = use_tickle();
    let is_fox = tickled == Some(None);
    let dispatch = use_dispatch();
    let tickle = tickle.reform(move |bunny: Option<Colour>| {
        dispatch.poke(bunny.map_or(Sound::Sneeze, |_| Sound::Giggle));
        bunny
    });
    html! {
        <>
            <Sprite still=true place={at((232, 346)).scale(125)}>
                {ticklish(if is_fox { "sneeze" } else { "sniff" }, tickle.reform(|_| None), html! { <>
                    {Art::FOX_BODY.draw()}
                    {(if is_fox { Art::FOX_SNEEZING } else { Art::FOX_TROTTING }).draw()}
                </> })}
            </Sprite>
            {fixture(at((196, 350)), "", Art::FOX_HIDEOUT.draw())}
            for (colour, expression, place) in BUNNIES {
                <Sprite still=true {place}>
                    {ticklish(if tickled == Some(Some(colour)) { "giggle" } else { "" }, tickle.reform(move |_| Some(colour)), html! {
                        <Bunny {colour} expression={if tickled == Some(Some(colour)) { Expression::Giggling } else { expression }} />
                    })}
                </Sprite>
            }
        </>
    }
}
