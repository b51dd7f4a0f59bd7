//! The table at which the next game will be played, as one picture.

use carrot_game::Colour;
use carrot_rules::Player;
use yew::prelude::*;

use crate::art::{Art, at, spread};
use crate::components::{Character, Reaction, blanket, child_badge};

#[derive(PartialEq, Properties)]
pub struct TablePictureProps {
    /// Each with the number of a child's picture.
    pub players: Vec<(Player, Colour, Option<usize>)>,
    /// The sign of the kind of game.
    pub emblem: Art,
}

#[component]
pub fn TablePicture(TablePictureProps { players, emblem }: &TablePictureProps) -> Html {
    let (gap, scale) =
        if players.len() > 2 { (250 / players.len() as i32, 96) } else { (116, 122) };
    html! {
        <>
            <div class="table-cloth yellow">{blanket(330, 130)}</div>
            <svg viewBox="-165 -100 330 200" aria-hidden="true">
                for (&(player, colour, picture), x) in players.iter().zip(spread(players.len(), gap)) {
                    <Character {player} {colour} reaction={if player == Player::Human { Reaction::Thinking } else { Reaction::Calm }}
                        transform={at((x - 16, 54)).scale(scale)} />
                    <g transform={at((x - 6, 64)).scale(scale)}>{child_badge(picture)}</g>
                }
                {Art::TAG.put(at((122, 56)).scale(92))}
                {emblem.put(at((122, 57)).scale(62))}
            </svg>
        </>
    }
}
