//! The table at which the next game will be played, as one picture.

use carrot_game::Colour;
use carrot_rules::{Player, Setup};
use yew::prelude::*;

use crate::art::{at, spread};
use crate::components::{Reaction, blanket, character, child_badge, emblem};

/// Each player has the number of a child's picture.
pub fn table_picture(players: &[(Player, Colour, Option<usize>)], setup: Option<Setup>) -> Html {
    let (gap, scale) =
        if players.len() > 2 { (250 / players.len() as i32, 96) } else { (116, 122) };
    html! {
        <>
            <div class="table-cloth yellow">{blanket(330, 130)}</div>
            <svg viewBox="-165 -100 330 200" aria-hidden="true">
                for (&(player, colour, picture), x) in players.iter().zip(spread(players.len(), gap)) {
                    {character(player, colour, if player == Player::Human { Reaction::Thinking } else { Reaction::Calm }, at((x - 16, 54)).scale(scale))}
                    <g transform={at((x - 6, 64)).scale(scale)}>{child_badge(picture)}</g>
                }
                if let Some(setup) = setup {
                    {emblem(&setup, at((122, 56)).scale(92))}
                }
            </svg>
        </>
    }
}
