//! What lies flat on the board and changes: carrots, tracks, footprints and lit stones.

use std::iter::successors;

use carrot_rules::{Fox, Place};
use yew::prelude::*;

use super::geometry::{self, between, centre, heading};
use crate::state::game::{End, Game, Phase, Spot};
use crate::state::settings::Switch;
use crate::view::{Ui, art, list, slot, spots};

/// All in one group, which lets taps through to the board.
pub fn marks(ui: &Ui, game: &Game) -> Html {
    if game.has_ended() {
        return Html::default();
    }
    let ends = match &game.phase {
        Phase::Choose(choice) => &choice.ends[..],
        Phase::Preview(end) => std::slice::from_ref(end),
        _ => &[],
    };
    let guided = ui.is_on(Switch::Guides);
    let footprints = ends.iter().filter(|_| guided).map(footprints);
    let layers = vec![
        carrots(game),
        art::styled("tracks", tracks(game)),
        art::styled(game.look().colour.word(), vec![lights(game), list(footprints)]),
    ];
    art::styled("", layers)
}

fn carrots(game: &Game) -> Html {
    list(spots::BURROW_CARROTS.iter().zip(game.scene.burrows).map(|(holes, carrots)| {
        list(holes.iter().take(carrots.into()).map(|&hole| art::at("#carrot-planted", hole, 100)))
    }))
}

/// The fox starts ahead of the bunnies; her tracks show that she is coming round to them.
fn tracks(game: &Game) -> Html {
    let fox = game.scene.fox;
    let ahead = successors(Some(fox), |fox| fox.next()).skip(1).map(Fox::cell);
    let to_warren = ahead.take(fox.steps_to_warren().unwrap_or(0).into());
    let track = |cell: Place| {
        let bare = !spots::PAINTED.contains(&cell.number());
        slot(bare.then(|| art::turned("#fox-track", centre(cell), 150, heading(cell) - 9)))
    };
    list(to_warren.map(track))
}

/// A pool of light under each bunny that is on offer.
fn lights(game: &Game) -> Html {
    let Phase::Choose(choice) = &game.phase else {
        return Html::default();
    };
    let lit = choice.bunnies.iter().filter(|&&place| choice.offers(place));
    let light = |&place| {
        let point = geometry::target(game.position().setup(), game.seat, Spot::Place(place));
        art::at("#light", point, if place == Place::WARREN { 125 } else { 100 })
    };
    list(lit.map(light))
}

fn footprints(end: &End) -> Html {
    let prints = end
        .path
        .iter()
        .filter(|&&cell| end.spot != Some(Spot::Place(cell)))
        .map(|&cell| art::turned("#footprint", centre(cell), 150, heading(cell) - 9));
    let turning_off = match end.spot {
        Some(Spot::Burrow(burrow)) => {
            let side_path = between(centre(burrow.door()), spots::BURROWS[burrow.index()]);
            art::turned("#footprint", side_path, 110, heading(burrow.door()) - 99)
        }
        _ => Html::default(),
    };
    html! { <>{list(prints)}{turning_off}</> }
}
