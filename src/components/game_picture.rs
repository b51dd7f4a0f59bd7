//! A game in miniature, so that a child who cannot read can tell one from another.

use carrot_game::{Save, Scene, Spot};
use carrot_rules::Place;
use yew::prelude::*;

use super::basket::Basket;
use super::bunny::{Bunny, Expression};
use crate::art::{Art, at, spread};

#[derive(PartialEq, Properties)]
pub struct GamePictureProps {
    pub save: Save,
}

/// A game that has not begun shows its bunnies at the warren. One under way shows them on the
/// ring with the fox, beside what they have gathered.
#[component]
pub fn GamePicture(GamePictureProps { save }: &GamePictureProps) -> Html {
    let scene = Scene::at(save.record.position());
    let has_begun = scene.pieces.iter().any(|piece| piece.spot != Spot::Place(Place::WARREN));
    let bunnies = save.looks.iter().zip(spread(save.looks.len(), 42));
    html! {
        <svg class="icon yellow" viewBox="-110 -90 220 160" aria-hidden="true">
            if has_begun {
                for x in spread(3, 68) {
                    <use href={Art::STONE} transform={at((x, 42)).scale(62)} />
                }
                <use href={Art::FOX} transform={at((-58, -22)).scale(60)} />
                <Basket carrots={save.record.position().basket()} transform={at((62, -52)).scale(62)} />
            } else {
                <use href={Art::WARREN} transform={at((0, -24)).scale(135)} />
                for x in [-84, 84] {
                    <use href={Art::STAR} transform={at((x, -62)).scale(42)} />
                }
            }
            for (look, x) in bunnies {
                <Bunny colour={look.colour} expression={if has_begun { Expression::Eager } else { Expression::Calm }} transform={at((x, 58)).scale(72)} />
            }
        </svg>
    }
}
