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
    (116, &[(0, 28)]),
    (92, &[(-22, 20), (22, 32)]),
    (82, &[(0, -2), (-24, 38), (24, 38)]),
    (78, &[(-18, -4), (24, -4), (-24, 40), (18, 40)]),
];

/// The size of a bunny that is alone in a puzzle, where its ears must not reach the next stone.
const ALONE: i32 = 104;

/// From a burrow's centre, for one to four heads that peep out: their size, and their holes.
const IN_BURROW: [(i32, &[Point]); 4] = [
    (88, &[(0, 44)]),
    (76, &[(-28, 44), (28, 44)]),
    (66, &[(0, 14), (-36, 46), (36, 46)]),
    (62, &[(-19, 8), (23, 8), (-34, 48), (34, 48)]),
];

/// From the Valley's centre, in order of arrival. None stands in the gateway or hides a carrot.
#[rustfmt::skip]
const IN_VALLEY: [Point; 16] = [
    (0, 124), (-66, 120), (66, 120), (130, 104), (-128, 100), (34, 170), (-34, 170), (100, 160),
    (-98, 160), (178, 78), (-178, 70), (160, 144), (0, 214), (-64, 208), (64, 208), (128, 196),
];

/// How a piece is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    /// Looking out of a burrow.
    Peeping,
    /// Deep in a crowded burrow, behind the last of its seat to have come.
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
    let (meadow, piece, players) = (&layout.meadow, scene.pieces[index], scene.setup.players());
    let is_beside =
        |&(other, with): &(usize, &Piece)| with.spot == piece.spot && Some(other) != passing;
    let company: Vec<&Piece> =
        scene.pieces.iter().enumerate().filter(is_beside).map(|(_, with)| with).collect();
    // In a puzzle the child's bunnies stand in front of the friends.
    let rank = |it: &Piece| (meadow.stretch.is_some() && it.seat == turn, it.moved_at);
    let order = company.iter().filter(|other| rank(other) < rank(&piece)).count();
    let own = || company.iter().filter(|other| other.seat == piece.seat);
    let feet = match piece.spot {
        Spot::Place(Place::WARREN) if meadow.is_ring() || company.len() > 1 => {
            let ahead = own().filter(|other| other.number > piece.number).count();
            in_warren(meadow, &scene.setup, piece.seat, ahead as i32)
        }
        Spot::Place(place)
            if meadow.stretch.is_some() && (company.len() < 2 || passing == Some(index)) =>
        {
            at(add(target(meadow, &scene.setup, piece.seat, Spot::Place(place)), (0, 30)))
                .scale(ALONE)
        }
        Spot::Place(cell) if passing == Some(index) => {
            in_crowd(&ON_CELL, meadow.centre(cell), 1, 0)
        }
        Spot::Place(cell) => in_crowd(&ON_CELL, meadow.centre(cell), company.len(), order),
        Spot::Burrow(burrow) => return in_burrow(meadow.burrow(burrow), &company, &piece),
        Spot::Valley => {
            let size = if company.len() <= 5 { 112 } else { 96 };
            at(IN_VALLEY[order % IN_VALLEY.len()]).scale(size).within(meadow.valley)
        }
        Spot::Caught => {
            let earlier = own().filter(|other| other.moved_at < piece.moved_at).count();
            SeatLayout::new(layout, players, piece.seat.index(), turn.index()).caught(earlier)
        }
    };
    (feet, Stance::Standing)
}

fn in_crowd(crowds: &[(i32, &[Point]); 4], centre: Point, count: usize, order: usize) -> Transform {
    let (size, places) = crowds[count.clamp(1, crowds.len()) - 1];
    at(add(centre, places[order.min(places.len() - 1)])).scale(size)
}

/// With more bunnies than holes, one peeps out for each seat.
fn in_burrow(centre: Point, company: &[&Piece], piece: &Piece) -> (Transform, Stance) {
    let is_last =
        |one: &Piece| company.iter().all(|it| it.seat != one.seat || it.moved_at <= one.moved_at);
    let is_seen = |one: &Piece| company.len() <= IN_BURROW.len() || is_last(one);
    let seen = || company.iter().filter(|one| is_seen(one));
    let order = seen().filter(|other| other.moved_at < piece.moved_at).count();
    let stance = if is_seen(piece) { Stance::Peeping } else { Stance::Unseen };
    (in_crowd(&IN_BURROW, centre, seen().count(), order), stance)
}

/// The next of a seat to leave is large, and the rest queue along the back wall, above its ears.
fn in_warren(meadow: &Meadow, setup: &Setup, seat: Seat, ahead: i32) -> Transform {
    let (gap, step, size) = [(186, 36, 62), (128, 32, 60), (92, 25, 52)][setup.players() - 2];
    let x = spread(setup.players(), gap).nth(seat.index()).unwrap_or(0);
    let offset = (2 * ahead - i32::from(setup.bunnies(seat))) * step / 2;
    let place = match ahead {
        0 => at((x, 90)).scale(122),
        _ => at((x * 85 / 100 + offset, -12)).scale(size),
    };
    place.within(meadow.warren)
}

/// Where a bunny that has just reached the Valley shows off, before it joins the rest.
pub fn limelight(meadow: &Meadow) -> Transform {
    at((0, 150)).scale(170).within(meadow.valley)
}

/// Where to touch a spot, for this seat.
pub fn target(meadow: &Meadow, setup: &Setup, seat: Seat, spot: Spot) -> Point {
    match spot {
        Spot::Place(Place::WARREN) if !meadow.is_ring() => add(meadow.warren.point, (0, 20)),
        Spot::Place(Place::WARREN) => add(in_warren(meadow, setup, seat, 0).point, (0, -44)),
        Spot::Place(cell) => meadow.centre(cell),
        Spot::Burrow(burrow) => meadow.burrow(burrow),
        Spot::Valley | Spot::Caught => meadow.gate,
    }
}

/// The point so far from this one towards the middle of the ring.
pub fn inwards(meadow: &Meadow, point: Point, length: i32) -> Point {
    let middle = meadow.bounds().centre();
    along(point, middle, length * 100 / distance(point, middle).max(1))
}

/// The holes on a burrow's roof, in which its carrots grow, from its centre.
pub fn carrot_holes(burrow: Burrow) -> impl Iterator<Item = Point> {
    spread(burrow.carrots().into(), 28).map(|x| (x, x * x / 170 - 30))
}

/// The five great carrots of the Valley, from its centre, as `valley-view` has them.
pub const VALLEY_CARROTS: [Transform; 5] = [
    at((-116, 20)).rotate(-14).scale(80),
    at((116, 20)).rotate(14).scale(80),
    at((-61, 15)).rotate(-6).scale(94),
    at((61, 15)).rotate(6).scale(94),
    at((0, 13)).scale(106),
];

/// A team's basket, on the warren's roof.
pub fn team_basket(meadow: &Meadow) -> Transform {
    at((0, -112)).scale(112).within(meadow.warren)
}
