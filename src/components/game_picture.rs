//! A game in miniature, so that a child who cannot read can tell one from another.

use carrot_game::{Save, Scene, Spot};
use carrot_rules::{Goal, Place, Setup, Temper};
use yew::prelude::*;

use super::basket::basket;
use super::character::{Reaction, character};
use crate::art::{Art, Transform, at, spread};

/// The sign of a kind of game on a round label: a part of its picture at the table.
pub fn emblem(setup: &Setup, transform: Transform) -> Html {
    let sign = match (setup.rules().goal, setup.rules().fox) {
        (Goal::Team { .. }, _) => basket(5, at((0, 2)).scale(58)),
        (_, Temper::Sleepy) => Art::FOX_DOZING.put(at((-19, 54)).scale(80)),
        _ => Art::FOX_HEAD.put(at((0, 1)).scale(68)),
    };
    html! { <g {transform}>{Art::TAG.draw()}{sign}</g> }
}

/// The players at the warren or, once the game has begun, on a small ring with the fox.
pub fn game_picture(save: &Save) -> Html {
    let scene = Scene::at(save.record.position());
    let has_begun = scene.pieces.iter().any(|piece| piece.spot != Spot::Place(Place::WARREN));
    let is_sleepy = scene.setup.rules().fox == Temper::Sleepy;
    let gap = if save.looks.len() > 2 { 43 } else { 56 };
    let players = save.looks.iter().zip(save.players()).zip(spread(save.looks.len(), gap));
    html! {
        <svg class="icon yellow" viewBox="-115 -85 230 150" aria-hidden="true">
            if has_begun {
                {Art::SMALL_RING.draw()}
                {(if is_sleepy { Art::FOX_SLEEPY } else { Art::FOX }).put(at((0, -28)).scale(54))}
            } else {
                {Art::WARREN.put(at((0, -20)).scale(140))}
                {emblem(&scene.setup, at((84, -50)).scale(70))}
            }
            for ((look, player), x) in players {
                {character(player, look.colour, Reaction::Calm, at((x, 42 - x * x / 330)).scale(66))}
            }
        </svg>
    }
}
