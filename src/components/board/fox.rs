//! The fox on the board.

use carrot_game::{Cue, Phase, Spot};
use carrot_rules::Temper;
use yew::prelude::*;

use super::BoardProps;
use super::pieces::hop;
use crate::art::{Art, at};
use crate::components::canvas::{Sprite, figure};
use crate::components::surprises::laid;
use crate::layout::{Meadow, add, along};

/// How far she reaches to either side.
const TAIL: i32 = 68;

pub fn fox(board: &BoardProps, meadow: &Meadow, is_tickled: bool) -> Html {
    let BoardProps { scene, phase, .. } = board;
    let (cell, is_sleepy) = (scene.fox.cell(), scene.setup.rules().fox == Temper::Sleepy);
    let is_near = |spot| scene.in_danger.iter().any(|&place| spot == Spot::Place(place));
    let has_quarry = scene.pieces.iter().any(|piece| is_near(piece.spot));
    let (head, movement) = match phase.cue() {
        Some(Cue::Caught { .. }) => (Art::FOX_GIGGLING, "pounce"),
        Some(Cue::FoxSpedUp) => (Art::FOX_GIGGLING, "wave"),
        Some(Cue::Escaped { .. }) => (Art::FOX_SNEEZING, "skid"),
        Some(Cue::FoxStepped { to, .. }) => {
            (if is_sleepy { Art::FOX_DOZING } else { Art::FOX_SNIFFING }, hop(to.number().into()))
        }
        _ if is_tickled => (Art::FOX_SNEEZING, "sneeze"),
        _ if is_sleepy => (Art::FOX_DOZING, ""),
        _ if has_quarry => (Art::FOX_SNIFFING, "sniff"),
        _ if **phase == Phase::Roll && !scene.fox.on_second_lap() => (Art::FOX_GLANCING, ""),
        _ => (Art::FOX_TROTTING, ""),
    };
    let has_bunny = |cell| scene.pieces.iter().any(|piece| piece.spot == Spot::Place(cell));
    // She stops short of a bunny and tags it, so that she is never seen on top of one.
    let is_tagging = matches!(phase.cue(), Some(Cue::Caught { .. })) || has_bunny(cell);
    let is_at_heels = scene.fox.next().is_some_and(|next| has_bunny(next.cell()));
    let feet = along(
        meadow.centre(cell),
        meadow.before(cell),
        if is_tagging {
            62
        } else if is_at_heels {
            22
        } else {
            0
        },
    );
    let feet = (feet.0.clamp(TAIL, meadow.width - TAIL), feet.1 + 30);
    // Where the path runs straight up or down, she faces the middle.
    let heading = meadow.heading(cell).abs();
    let faces_left =
        if (80..100).contains(&heading) { feet.0 > meadow.width / 2 } else { heading > 90 };
    let thing = laid(scene.surprises).find(|&(_, its_cell)| its_cell == cell);
    html! {
        <>
            <Sprite class="sprite fox" place={at(feet).scale(94)}>
                <div class={if faces_left { "facing left" } else { "facing" }}>
                    {figure(movement, puppet(head, scene.fox_pace > 1))}
                </div>
            </Sprite>
            // What lies on her stone is seen in front of her paws.
            if let Some((thing, _)) = thing {
                <Sprite class="sprite fox" still=true place={at(add(meadow.centre(cell), (0, 30))).scale(62)}>{figure("", thing.art().draw())}</Sprite>
            }
        </>
    }
}

/// The styles move her tail and her head apart from her body.
pub fn puppet(head: Art, has_shoes: bool) -> Html {
    html! {
        <>
            <g class="brush">{Art::FOX_TAIL.draw()}</g>
            {Art::FOX_TRUNK.draw()}
            if has_shoes {
                {Art::FOX_SHOES.draw()}
            }
            <g class="muzzle">{head.draw()}</g>
        </>
    }
}
