//! Where a move would end: a ring with the bunny's outline in it, and a warning if it is dangerous.

use carrot_bots::Weather;
use carrot_game::{Choice, Destination, Phase, Spot};
use yew::prelude::*;

use super::BoardProps;
use super::marks::planted;
use crate::art::{Art, Point, Transform, at};
use crate::components::basket::carrots;
use crate::components::canvas::{Sprite, figure, sign};
use crate::layout::{Meadow, add, along, heading, spots};

/// At its largest, while it beckons.
const RING_RADIUS: i32 = 76;

/// The ends that the board shows.
pub fn lit_ways(phase: &Phase, guides: bool) -> Vec<&Destination> {
    let offered = phase.choice().into_iter().flat_map(Choice::destinations);
    offered.filter(|way| way.is_lit(guides)).chain(phase.settled()).collect()
}

fn is_dangerous(way: &Destination) -> bool {
    way.is_lost || way.outlook.is_some_and(|outlook| outlook.weather == Weather::Fox)
}

pub fn ends(board: &BoardProps, meadow: &Meadow) -> Html {
    let ways = lit_ways(&board.phase, board.guides);
    html! {
        <div class={board.colour().word()}>
            <div>
                for way in &ways {
                    {end(board, meadow, way)}
                }
            </div>
            // The burrow's carrots are inside its ring, and the Valley's five answer them.
            if ways.len() > 1 && board.valley_beckons {
                <Sprite class="sprite under" still=true place={meadow.valley}>
                    {figure("swell", html! {
                        for place in spots::VALLEY_CARROTS {
                            {Art::GIANT_CARROT.put(place)}
                        }
                    })}
                </Sprite>
            }
        </div>
    }
}

/// The ring lies under the pieces, and the signs over all of them but the fox.
fn end(board: &BoardProps, meadow: &Meadow, way: &Destination) -> Html {
    let BoardProps { scene, seat, phase, .. } = board;
    let (choice, point) = (phase.choice(), spots::target(meadow, &scene.setup, *seat, way.spot));
    let is_deadly = way.is_lost || way.spot == Spot::Place(scene.fox.cell());
    let is_taken =
        way.spot != Spot::Valley && scene.pieces.iter().any(|piece| piece.spot == way.spot);
    let inwards = inwards(meadow, point);
    let has_outline = !is_deadly && has_room_for_outline(meadow, way, is_taken);
    let ring = ring(meadow, way.spot, point, is_taken || is_deadly);
    let movement = match choice {
        Some(choice) if choice.warned == Some(way.turn.mv) => "giggle",
        Some(_) if !is_deadly => "beckon",
        _ => "",
    };
    // The ring's stones lie too close together for a barrier between them.
    let barrier =
        way.path.last().zip(way.full).filter(|_| !meadow.is_ring()).map(|(&last, full)| {
            let (from, to) = (meadow.centre(last), meadow.centre(full));
            (along(from, to, 50), heading(from, to))
        });
    let is_hinted = choice.and_then(|it| it.hint).is_some_and(|hint| hint.turn == way.turn);
    html! {
        <div key={format!("{} {}", point.0, point.1)}>
            <Sprite class="sprite under" still=true place={at(point)}>
                {figure(movement, html! { <>
                    {(if is_deadly { Art::RING_DANGER } else { Art::RING }).put(ring)}
                    if has_outline && !is_taken {
                        {outline(way.spot)}
                    }
                </> })}
                // Again, because the ring would cut off their leaves.
                if let Spot::Burrow(burrow) = way.spot {
                    {figure("", planted(burrow, scene.burrows))}
                }
            </Sprite>
            if has_outline && is_taken {
                {sign(at(add(point, (22 * inwards, 14))).scale(84), "", outline(way.spot))}
            }
            if let Some((point, degrees)) = barrier {
                {sign(at(point), "pop", Art::BARRIER.put(at((0, 0)).rotate(degrees)))}
            }
            if is_dangerous(way) {
                {sign(at(add(point, (70 * inwards, 36))).scale(66), "pop", Art::WARNING.draw())}
            }
            if is_hinted {
                {bulb(add(point, (58 * inwards, -46)))}
            }
        </div>
    }
}

/// The sign of `x` from this point towards the middle.
fn inwards(meadow: &Meadow, (x, _): Point) -> i32 {
    if x > meadow.width / 2 { -1 } else { 1 }
}

/// An outline must not hide what she needs to see there: a carrot, an arrowhead, or in a puzzle what
/// a burrow or the Valley pays.
fn has_room_for_outline(meadow: &Meadow, way: &Destination, is_taken: bool) -> bool {
    let is_puzzle = meadow.stretch.is_some();
    match way.spot {
        Spot::Place(_) => way.carrots == 0 && way.spring.is_none() && !(is_puzzle && is_taken),
        _ => !is_puzzle,
    }
}

/// The ring's place, measured from the point of its end. It stays clear of the page's edges.
fn ring(meadow: &Meadow, spot: Spot, point: Point, is_wide: bool) -> Transform {
    let inwards = inwards(meadow, point);
    let mut ring = match spot {
        Spot::Burrow(_) if !meadow.is_ring() => at((3 * inwards, -6)).scale(102),
        Spot::Burrow(_) => at((10 * inwards, -14)).scale(112),
        Spot::Valley if meadow.stretch.is_some() => at((0, -20)).scale(90),
        Spot::Place(_) if is_wide => at((0, -6)).scale(112),
        _ => at((0, 0)).scale(if meadow.is_ring() { 96 } else { 88 }),
    };
    if !matches!(spot, Spot::Place(_)) {
        let radius = RING_RADIUS * ring.percent / 100;
        ring.point.0 = ring.point.0.max(radius - point.0).min(meadow.width - radius - point.0);
    }
    ring
}

pub fn bulb(point: Point) -> Html {
    sign(at(point).scale(66), "pop", Art::ICON_HINT.draw())
}

/// The bunny as it would be there: on its feet, or asleep in the doorway.
fn outline(spot: Spot) -> Html {
    match spot {
        Spot::Burrow(_) => Art::OUTLINE_ASLEEP.put(at((0, 62)).scale(74)),
        _ => Art::OUTLINE.put(at((0, 37)).scale(80)),
    }
}

/// An end for a tile in a bar, with a small picture of the place.
pub fn on_tile(way: &Destination) -> Html {
    let ground = match way.spot {
        Spot::Burrow(_) => Art::BURROW,
        Spot::Valley => Art::VALLEY,
        _ => Art::STONE,
    };
    html! {
        <g transform={at((0, 4)).scale(70)}>
            {ground.put(at((0, 0)).scale(130))}
            if !way.is_lost {
                {outline(way.spot)}
            }
            {carrots(way.carrots, 24, at((0, -44)).scale(90))}
            if is_dangerous(way) {
                {Art::WARNING.put(at((-36, 30)).scale(76))}
            }
        </g>
    }
}
