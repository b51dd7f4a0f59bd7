//! What lies flat on the board and changes: carrots, tracks, footprints and lit stones.

use carrot_rules::{Burrow, CELLS, Place};
use yew::prelude::*;

use super::geometry::{self, between, centre, heading};
use crate::state::game::{End, Game, Phase, Spot};
use crate::state::settings::Switch;
use crate::view::{Ui, art, spots};

pub fn marks(ui: &Ui, game: &Game) -> Vec<Html> {
    if game.has_ended() {
        return Vec::new();
    }
    let ends = match &game.phase {
        Phase::Choose(choice) => &choice.ends[..],
        Phase::Preview(end) => std::slice::from_ref(end),
        _ => &[],
    };
    let guided = ui.is_on(Switch::Guides);
    let footprints = ends.iter().filter(|_| guided).flat_map(footprints);
    vec![
        art::styled("", carrots(game)),
        art::styled("tracks", tracks(game)),
        art::styled(
            game.look().colour.word(),
            lights(game).into_iter().chain(footprints).collect(),
        ),
    ]
}

fn carrots(game: &Game) -> Vec<Html> {
    let holes = Burrow::ALL.iter().flat_map(|burrow| {
        spots::BURROW_CARROTS[burrow.index()].iter().take(game.scene.burrows[burrow.index()].into())
    });
    holes.map(|&hole| art::at("#carrot-planted", hole, 100)).collect()
}

/// The fox starts ahead of the bunnies; her tracks show that she is coming round to them.
fn tracks(game: &Game) -> Vec<Html> {
    let fox = game.scene.fox;
    let ahead = (fox.number() + 1..=CELLS)
        .filter_map(Place::new)
        .chain(Place::new(1))
        .filter(|_| !fox.on_second_lap());
    ahead
        .filter(|cell| !spots::PAINTED.contains(&cell.number()))
        .map(|cell| art::turned("#fox-track", centre(cell), 150, heading(cell) - 9))
        .collect()
}

/// A pool of light under each bunny that is on offer.
fn lights(game: &Game) -> Vec<Html> {
    let Phase::Choose(choice) = &game.phase else {
        return Vec::new();
    };
    let lit = choice.bunnies.iter().filter(|&&place| choice.offers(place));
    let light = |&place| {
        let point = geometry::target(game.position().setup(), game.seat, Spot::Place(place));
        art::at("#light", point, if place == Place::WARREN { 125 } else { 100 })
    };
    lit.map(light).collect()
}

fn footprints(end: &End) -> Vec<Html> {
    let mut prints: Vec<_> = end
        .path
        .iter()
        .filter(|&&cell| end.spot != Some(Spot::Place(cell)))
        .map(|&cell| art::turned("#footprint", centre(cell), 150, heading(cell) - 9))
        .collect();
    if let Some(Spot::Burrow(burrow)) = end.spot {
        let side_path = between(centre(burrow.door()), spots::BURROWS[burrow.index()]);
        prints.push(art::turned("#footprint", side_path, 110, heading(burrow.door()) - 99));
    }
    prints
}
