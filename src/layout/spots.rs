//! Where pieces stand in a meadow. Neighbours leave every face in sight, whichever is in front.

use carrot_game::{Piece, Scene, Spot};
use carrot_rules::{Burrow, Place, Seat, Setup};

use super::board::BoardLayout;
use super::geometry::{add, along, distance};
use super::meadow::Meadow;
use super::seat::SeatLayout;
use crate::art::{Point, Transform, at, spread};

/// From a stone's centre, for one, two, three and four bunnies: their size, and their feet.
const ON_CELL: [(i32, &[Point]); 4] = [
    (120, &[(0, 28)]),
    (95, &[(-27, 22), (27, 28)]),
    (83, &[(0, -8), (-31, 40), (31, 40)]),
    (79, &[(-24, -8), (28, -8), (-28, 44), (24, 44)]),
];

/// From the middle of a seat's group: the front row first, because the last to be numbered leave first.
const IN_WARREN: [Point; 4] = [(-22, 38), (22, 38), (-22, -16), (22, -16)];
/// The same for two players, who have more bunnies and more room.
const IN_ROOMY_WARREN: [Point; 5] = [(0, 38), (-50, 38), (50, 38), (-25, -14), (25, -14)];

/// From a burrow's centre, in order of arrival: the mouth, then holes in the mound.
const PEEPHOLES: [Point; 6] = [(0, 54), (-54, 52), (54, 52), (-29, 8), (29, 8), (0, -22)];
/// In a burrow with more bunnies than holes, one peeps out for each seat.
const SEAT_PEEPHOLES: [Point; 4] = [(-46, 56), (-40, 2), (36, 2), (32, 56)];

/// From the Valley's centre, in order of arrival. None stands in the gateway or hides a carrot.
#[rustfmt::skip]
const IN_VALLEY: [Point; 16] = [
    (0, 104), (-56, 102), (56, 102), (-110, 94), (110, 94), (28, 146), (-28, 146), (82, 138),
    (-82, 138), (-152, 76), (160, 72), (136, 124), (0, 188), (-54, 184), (54, 184), (108, 172),
];

/// How a piece is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    /// Looking out of a burrow, for so many of its seat's bunnies.
    Peeping(u8),
    /// Deep in a crowded burrow, behind the one that peeps for it.
    Unseen,
}

/// Where a piece's feet are, and its size. A `passing` piece does not shuffle the rest, and `turn`
/// is the seat that has the die.
pub fn stand(
    layout: &BoardLayout,
    scene: &Scene,
    index: usize,
    passing: Option<usize>,
    turn: Seat,
) -> (Transform, Stance) {
    let (meadow, piece, players) = (layout.meadow, scene.pieces[index], scene.setup.players());
    let is_beside =
        |&(other, with): &(usize, &Piece)| with.spot == piece.spot && Some(other) != passing;
    let company: Vec<&Piece> =
        scene.pieces.iter().enumerate().filter(is_beside).map(|(_, with)| with).collect();
    let order = company.iter().filter(|other| other.moved_at < piece.moved_at).count();
    let own = || company.iter().filter(|other| other.seat == piece.seat);
    let own_order = own().filter(|other| other.moved_at < piece.moved_at).count();
    let feet = match piece.spot {
        Spot::Place(Place::WARREN) => {
            let places: &[Point] = if players == 2 { &IN_ROOMY_WARREN } else { &IN_WARREN };
            let place = places[usize::from(piece.number) % places.len()];
            at(add(group_in_warren(meadow, &scene.setup, piece.seat), place)).scale(83)
        }
        Spot::Place(cell) => {
            let others = if passing == Some(index) { 0 } else { company.len().clamp(1, 4) - 1 };
            let (scale, places) = ON_CELL[others];
            at(add(meadow.centre(cell), places[order.min(others)])).scale(scale)
        }
        Spot::Burrow(burrow) => {
            let (hole, scale, stance) = match company.len() {
                1 => (PEEPHOLES[order], 100, Stance::Peeping(1)),
                ..=3 => (PEEPHOLES[order], 76, Stance::Peeping(1)),
                count if count <= PEEPHOLES.len() => (PEEPHOLES[order], 64, Stance::Peeping(1)),
                _ if own_order > 0 => (SEAT_PEEPHOLES[piece.seat.index()], 70, Stance::Unseen),
                _ => (SEAT_PEEPHOLES[piece.seat.index()], 70, Stance::Peeping(own().count() as u8)),
            };
            return (at(add(meadow.burrow(burrow), hole)).scale(scale), stance);
        }
        Spot::Valley => {
            let scale = if company.len() <= 5 { 90 } else { 76 };
            at(add(meadow.valley, IN_VALLEY[order % IN_VALLEY.len()])).scale(scale)
        }
        Spot::Caught => {
            SeatLayout::new(layout, players, piece.seat.index(), turn.index()).caught(own_order)
        }
    };
    (feet, Stance::Standing)
}

/// Where a bunny that has just reached the Valley shows off, before it joins the rest.
pub fn limelight(meadow: &Meadow) -> Transform {
    at(add(meadow.valley, (0, 140))).scale(150)
}

/// The middle of a seat's bunnies in the warren.
fn group_in_warren(meadow: &Meadow, setup: &Setup, seat: Seat) -> Point {
    let gap = [184, 124, 92][setup.players() - 2];
    let x = spread(setup.players(), gap).nth(seat.index()).unwrap_or(0);
    add(meadow.warren, (x, 26 + x * x / 1000))
}

/// Where to touch a spot, for this seat.
pub fn target(meadow: &Meadow, setup: &Setup, seat: Seat, spot: Spot) -> Point {
    match spot {
        Spot::Place(Place::WARREN) => add(group_in_warren(meadow, setup, seat), (0, -16)),
        Spot::Place(cell) => meadow.centre(cell),
        Spot::Burrow(burrow) => meadow.burrow(burrow),
        Spot::Valley | Spot::Caught => meadow.gate,
    }
}

/// A point next to a cell, inside the ring, for a control that must leave the cell free.
pub fn beside(meadow: &Meadow, cell: Point) -> Point {
    const APART: i32 = 122;
    let middle = meadow.bounds().centre();
    along(cell, middle, APART * 100 / distance(cell, middle).max(APART))
}

/// The holes on a burrow's roof, in which its carrots grow.
pub fn carrot_holes(meadow: &Meadow, burrow: Burrow) -> impl Iterator<Item = Point> {
    let centre = meadow.burrow(burrow);
    spread(burrow.carrots().into(), 34).map(move |x| add(centre, (x, x * x / 220 - 42)))
}

/// The five great carrots of the Valley.
pub fn valley_carrots(meadow: &Meadow) -> impl Iterator<Item = Point> {
    let centre = meadow.valley;
    spread(5, 60).map(move |x| add(centre, (x, -30)))
}

/// A team's basket, on the warren's roof.
pub fn team_basket(meadow: &Meadow) -> Point {
    add(meadow.warren, (0, -118))
}
