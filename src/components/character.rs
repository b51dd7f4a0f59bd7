//! Whoever takes a seat, inside any SVG: a person's bunny, or Duckling, Hedgehog or Owl.

use carrot_game::Colour;
use carrot_rules::{Level, Player};
use yew::prelude::*;

use super::bunny::{Bunny, Expression};
use crate::art::{Art, Transform, at};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reaction {
    #[default]
    Calm,
    /// It is this player's turn.
    Thinking,
    Cheering,
    Sulking,
    Applauding,
}

impl Reaction {
    /// The class of the animation that goes with it. Each character has a way of its own.
    pub fn movement(self, player: Player) -> &'static str {
        let movements = match player {
            Player::Human => ["", "wave", "leap", "droop", "bounce"],
            Player::Computer(Level::Easy) => ["", "waddle", "flutter", "droop", "bounce"],
            Player::Computer(Level::Clever) => ["", "ponder", "somersault", "rock", "bounce"],
            Player::Computer(_) => ["", "tilt", "soar", "turn-away", "nod"],
        };
        movements[self as usize]
    }
}

/// Its feet are at the origin.
pub fn character(player: Player, colour: Colour, reaction: Reaction, transform: Transform) -> Html {
    let expressions = [
        Expression::Calm,
        Expression::Eager,
        Expression::Cheering,
        Expression::Worried,
        Expression::Joyful,
    ];
    html! {
        <g class={colour.word()} {transform}>
            if let Player::Computer(level) = player {
                {Art::SHADOW.draw()}
                {poses(level)[reaction as usize].draw()}
            } else {
                <Bunny {colour} expression={expressions[reaction as usize]} />
            }
        </g>
    }
}

/// The crown of the character that stands at this place.
pub fn crown(player: Player, feet: Transform) -> Html {
    // It is drawn for a bunny, whose head is lower than the others'.
    Art::CROWN.put(at((0, if player == Player::Human { 0 } else { -24 })).within(feet))
}

/// In the order of `Reaction`.
#[rustfmt::skip]
fn poses(level: Level) -> [Art; 5] {
    match level {
        Level::Easy => [Art::DUCKLING_CALM, Art::DUCKLING_THINKING, Art::DUCKLING_CHEERING, Art::DUCKLING_SULKING, Art::DUCKLING_CLAPPING],
        Level::Clever => [Art::HEDGEHOG_CALM, Art::HEDGEHOG_THINKING, Art::HEDGEHOG_CHEERING, Art::HEDGEHOG_SULKING, Art::HEDGEHOG_CLAPPING],
        _ => [Art::OWL_CALM, Art::OWL_THINKING, Art::OWL_CHEERING, Art::OWL_SULKING, Art::OWL_CLAPPING],
    }
}

/// The rules crate may gain levels, so here the compiler cannot find a missing character.
#[test]
fn every_level_has_a_character_of_its_own() {
    let levels = Player::ALL.iter().filter_map(|&player| match player {
        Player::Computer(level) => Some(level),
        Player::Human => None,
    });
    let drawings: std::collections::HashSet<_> = levels.flat_map(poses).collect();
    assert_eq!(drawings.len(), 5 * (Player::ALL.len() - 1));
}
