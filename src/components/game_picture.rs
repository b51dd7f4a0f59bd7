//! A game in miniature, so that a child who cannot read can tell one from another.

use carrot_game::{Save, Scene, Spot};
use carrot_rules::{Goal, Place, Setup, Temper};
use yew::prelude::*;

use super::basket::basket;
use super::character::{Reaction, character};
use crate::art::{Art, at, spread};

/// The sign of a kind of game: together, gentle or classic.
pub fn emblem(setup: &Setup) -> Art {
    match (setup.rules().goal, setup.rules().fox) {
        (Goal::Team { .. }, _) => Art::HEART,
        (_, Temper::Sleepy) => Art::MOON,
        _ => Art::FOX_HEAD,
    }
}

/// A game that has not begun shows its bunnies at the warren. One under way shows them on the
/// ring with the fox, beside what they have gathered.
pub fn game_picture(save: &Save) -> Html {
    let scene = Scene::at(save.record.position());
    let has_begun = scene.pieces.iter().any(|piece| piece.spot != Spot::Place(Place::WARREN));
    let players = save.looks.iter().zip(save.players()).zip(spread(save.looks.len(), 50));
    html! {
        <svg class="icon yellow" viewBox="-110 -90 220 160" aria-hidden="true">
            if has_begun {
                for x in spread(3, 68) {
                    {Art::STONE.put(at((x, 42)).scale(62))}
                }
                {Art::FOX.put(at((-58, -22)).scale(60))}
                {basket(save.record.position().basket(), at((14, -58)).scale(52))}
            } else {
                {Art::WARREN.put(at((0, -24)).scale(135))}
                {Art::STAR.put(at((-84, -62)).scale(42))}
            }
            for ((look, player), x) in players {
                {character(player, look.colour, Reaction::Calm, at((x, 58)).scale(72))}
            }
            {Art::TAG.put(at((80, -56)).scale(74))}
            {emblem(&scene.setup).put(at((80, -56)).scale(54))}
        </svg>
    }
}
