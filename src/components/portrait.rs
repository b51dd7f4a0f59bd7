//! Whoever takes a chair.

use carrot_game::Colour;
use carrot_rules::Player;
use yew::prelude::*;

use super::bunny::Bunny;
use super::character::Character;
use super::child_picture::child_badge;
use super::icon::Icon;
use crate::art::{Art, at};

#[derive(PartialEq, Properties)]
pub struct PortraitProps {
    /// `None` for an empty chair.
    pub player: Option<Player>,
    pub colour: Colour,
    /// The number of a child's picture.
    #[prop_or_default]
    pub picture: Option<usize>,
}

/// A person is shown as her bunny, and a computer player beside its own.
#[component]
pub fn Portrait(&PortraitProps { player, colour, picture }: &PortraitProps) -> Html {
    let drawing = match player {
        None => Art::EMPTY_CHAIR.put(at((0, 4)).scale(88)),
        Some(Player::Human) => {
            html! { <g transform={at((0, 43)).scale(96)}><Bunny {colour} />{child_badge(picture)}</g> }
        }
        Some(player) => html! {
            <>
                <Character {player} {colour} transform={at((-8, 47)).scale(90)} />
                <Bunny {colour} transform={at((34, 50)).scale(48)} />
            </>
        },
    };
    html! { <Icon>{drawing}</Icon> }
}
