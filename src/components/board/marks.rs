//! What lies flat on the board and changes: carrots, surprises, the fox's prints and the way of a move.

use std::iter::successors;

use carrot_game::{Cue, Destination, Scene, Spot};
use carrot_rules::{Burrow, CELLS, Fox, MAX_PLAYERS, Place, Position, Setup};
use yew::prelude::*;

use super::BoardProps;
use super::ends::lit_ways;
use crate::art::{Art, at};
use crate::components::surprises::things;
use crate::layout::{Meadow, add, along, heading, spots};

/// All in one group, which lets taps through to the board.
pub fn marks(board: &BoardProps, meadow: &Meadow, tracks: Html) -> Html {
    let BoardProps { scene, phase, guides, .. } = board;
    let ways = lit_ways(phase, *guides);
    let has_fox = meadow.shows(scene.fox.cell());
    let is_trodden = |cell: &Place| ways.iter().any(|way| way.path.contains(cell));
    // A mushroom that is throwing a bunny is drawn among the sparkles.
    let at_rest = match phase.cue() {
        Some(Cue::Sprang { spring, .. }) if !spring.is_slide() => {
            scene.surprises.without(spring.from)
        }
        _ => scene.surprises,
    };
    // The fox's piece draws the thing on her stone.
    let at_rest = at_rest.without(scene.fox.cell());
    html! {
        <g class={board.colour().word()}>
            {burrow_carrots(meadow, scene.burrows)}
            {tracks}
            <g>
                for cell in fox_prints(scene, &ways).into_iter().filter(|cell| has_fox && meadow.shows(*cell) && !is_trodden(cell)) {
                    <use key={cell.number()} href={Art::FOX_PRINTS}
                        transform={at(add(meadow.centre(cell), (0, -3))).rotate(meadow.heading(cell))} />
                }
            </g>
            if scene.countdown.is_some() {
                {prints_to_the_warren(meadow)}
            }
            <g>{things(meadow, at_rest)}</g>
            for way in ways.iter().filter(|_| *guides) {
                {dots(meadow, scene, way, &ways)}
            }
        </g>
    }
}

/// The carrots that grow on each burrow.
pub fn burrow_carrots(meadow: &Meadow, counts: [u8; 4]) -> Html {
    html! {
        for burrow in meadow.shown_burrows() {
            <g transform={at(meadow.burrow(burrow))}>{planted(burrow, counts)}</g>
        }
    }
}

/// Those of one burrow, round its centre.
pub fn planted(burrow: Burrow, counts: [u8; 4]) -> Html {
    let holes = spots::carrot_holes(burrow).take(counts[burrow.index()].into());
    holes.map(|hole| Art::CARROT_PLANTED.put(at(hole).scale(84))).collect()
}

/// The cells from the fox to the furthest bunny or lit end that she is about to reach.
fn fox_prints(scene: &Scene, ways: &[&Destination]) -> Vec<Place> {
    let ahead = successors(scene.fox.next(), |fox| fox.next()).map(Fox::cell);
    if let Some(steps) = scene.countdown {
        return ahead.take(steps.into()).collect();
    }
    let mut cells: Vec<_> =
        ahead.take(CELLS.into()).take_while(|cell| scene.in_danger.contains(cell)).collect();
    let spots = || scene.pieces.iter().map(|it| it.spot).chain(ways.iter().map(|way| way.spot));
    let quarry = cells.iter().rposition(|&cell| spots().any(|spot| spot == Spot::Place(cell)));
    cells.truncate(quarry.map_or(0, |index| index + 1));
    cells
}

/// Over the gap in the ring, and up the warren's path. On a short path the fox stands in that gap.
fn prints_to_the_warren(meadow: &Meadow) -> Html {
    let [first, .., last] = meadow.cells;
    html! {
        for (from, to, percent) in [(last, first, 50), (first, meadow.door, 100)].into_iter().skip(usize::from(!meadow.is_ring())) {
            {Art::FOX_PRINTS.put(at(along(from, to, percent)).rotate(heading(from, to)))}
        }
    }
}

/// One for each hop that does not end on a ring or a spring: on the stone, or beside it if that is
/// taken.
fn dots(meadow: &Meadow, scene: &Scene, way: &Destination, ways: &[&Destination]) -> Html {
    let passed = way
        .path
        .iter()
        .filter(|&&cell| ways.iter().flat_map(|it| it.aims()).all(|aim| aim != Spot::Place(cell)));
    let point = |cell| {
        let is_taken = cell == scene.fox.cell()
            || scene.surprises.without(cell) != scene.surprises
            || scene.pieces.iter().any(|it| it.spot == Spot::Place(cell));
        let middle = add(meadow.centre(cell), (0, -3));
        match is_taken {
            false => middle,
            true if meadow.is_ring() => spots::inwards(meadow, middle, 76),
            true => add(middle, (0, 52)),
        }
    };
    html! {
        for &cell in passed {
            {Art::STEP_DOT.put(at(point(cell)))}
        }
    }
}

/// The pictures on the stones where the fox starts with two, three and four players.
pub fn fox_starts(meadow: &Meadow) -> Html {
    let pictures = [Art::FOX_START_2, Art::FOX_START_3, Art::FOX_START_4];
    html! {
        for (setup, picture) in (2..=MAX_PLAYERS).flat_map(Setup::new).zip(pictures) {
            {picture.put(at(meadow.centre(Position::new(setup).fox().cell())))}
        }
    }
}
