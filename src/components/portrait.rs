//! Whoever takes a chair.

use carrot_game::Colour;
use carrot_rules::Player;
use yew::prelude::*;

use super::bunny::Bunny;
use super::character::{Reaction, character};
use super::child_picture::child_badge;
use super::icon::icon;
use crate::art::{Art, at};

/// A person is shown as her bunny, and a computer player beside its own. `player` is `None` for
/// an empty chair, and `picture` is the number of a child's.
pub fn portrait(player: Option<Player>, colour: Colour, picture: Option<usize>) -> Html {
    let drawing = match player {
        None => Art::EMPTY_CHAIR.put(at((0, 4)).scale(88)),
        Some(Player::Human) => {
            html! { <g transform={at((0, 43)).scale(96)}><Bunny {colour} />{child_badge(picture)}</g> }
        }
        Some(player) => html! {
            <>
                {character(player, colour, Reaction::Calm, at((-8, 47)).scale(90))}
                <Bunny {colour} transform={at((34, 50)).scale(48)} />
            </>
        },
    };
    icon(drawing)
}
