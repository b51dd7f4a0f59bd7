//! The meadow, in any shape: a ring of stones along its edges, a burrow in each corner, and the
//! warren and the Valley in whatever room is left inside.
//!
//! Points are in the units of the drawings, from the meadow's top left corner.

use std::array;

use carrot_rules::{Burrow, CELLS, Place};

use super::geometry::{Rect, add, along, distance, heading};
use super::stretch::{Clearings, Stretch};
use crate::art::{Point, Transform, at};

/// The width and the height together, at which the stones just keep apart. No more is ever used
/// than `LARGEST`, at which they begin to look scattered.
const SMALLEST: i32 = 1590;
const LARGEST: i32 = 1800;
/// The shortest side that leaves room inside the ring.
const NARROWEST: i32 = 620;

/// From the meadow's edges to the middles of the stones. The top leaves room for ears.
const SIDE: i32 = 58;
const TOP: i32 = 76;
const FOOT: i32 = 52;
/// How the path cuts a corner: so far before it, and so far after it.
const CORNER: [Point; 4] = [(225, 0), (150, 30), (30, 150), (0, 225)];
/// The gap between the last stone and the first, in percent of the usual one.
const GAP: i32 = 136;

pub const STONE_SCALE: i32 = 104;
pub const BURROW_SCALE: i32 = 132;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meadow {
    pub width: i32,
    pub height: i32,
    /// The centres of the stones, cell 1 first.
    pub cells: [Point; CELLS as usize],
    /// The centres of the burrows, the poorest first.
    pub(super) burrows: [Point; 4],
    pub warren: Transform,
    /// Where the path leaves the warren.
    pub door: Point,
    pub valley: Transform,
    pub gate: Point,
    /// What a puzzle shows; `None` in a game.
    pub stretch: Option<Stretch>,
    pub(super) clearings: Clearings,
}

/// Where the warren is from the Valley.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// Both open to the left.
    Above,
    /// Both open downwards.
    Beside,
}

impl Meadow {
    /// The meadow that fills a room with the largest stones, and its pixels in 1000 units.
    pub fn filling(room: Rect) -> (Self, i32) {
        let scale = Self::scale_in(room);
        let (width, height) = (room.width * 1000 / scale, room.height * 1000 / scale);
        let side = |side: i32, other: i32| side.min(LARGEST - other).max(NARROWEST);
        let short = width.min(height).min(LARGEST / 2);
        (Self::new(side(width, short), side(height, short)), scale)
    }

    pub fn scale_in(Rect { width, height, .. }: Rect) -> i32 {
        ((width + height) * 1000 / SMALLEST).min(width.min(height) * 1000 / NARROWEST).max(1)
    }

    pub fn new(width: i32, height: i32) -> Self {
        let arrangement =
            if width * 10 > height * 13 { Arrangement::Beside } else { Arrangement::Above };
        let path = Rect::new(SIDE, TOP, width - 2 * SIDE, height - TOP - FOOT);
        let (left, right, top, foot) = (66, width - 66, 78, height - 48);
        let mut burrows = [(left, top), (right, top), (right, foot), (left, foot)];
        burrows.rotate_right(usize::from(arrangement == Arrangement::Beside));
        let cells = ring(path, arrangement);
        let sized = |size| {
            let part =
                |offset: Point| add(path.centre(), (offset.0 * size / 100, offset.1 * size / 100));
            let [warren, door, valley, gate] = match arrangement {
                Arrangement::Above => [(34, -138), (-180, -80), (48, 156), (-186, 128)],
                Arrangement::Beside => [(-222, -10), (-130, 90), (222, -24), (124, 140)],
            }
            .map(part);
            let [warren, valley] = [warren, valley].map(|point| at(point).scale(size));
            Self {
                width,
                height,
                cells,
                burrows,
                warren,
                door,
                valley,
                gate,
                stretch: None,
                clearings: Clearings::default(),
            }
        };
        (60..=100).rev().step_by(2).map(sized).find(Self::has_room).unwrap_or(sized(60))
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Whether it is the whole ring, with the warren, and not a puzzle's short path.
    pub fn is_ring(&self) -> bool {
        self.ends().is_none()
    }

    pub(super) fn has_valley(&self) -> bool {
        self.valley.percent > 0
    }

    fn ends(&self) -> Option<(u8, u8)> {
        self.stretch?.ends
    }

    pub fn shows(&self, place: Place) -> bool {
        let number = place.number();
        number == CELLS || self.ends().is_none_or(|(first, last)| (first..=last).contains(&number))
    }

    /// The centres of the stones of its path.
    pub fn stones(&self) -> &[Point] {
        let (first, last) = self.ends().unwrap_or((0, CELLS));
        &self.cells[usize::from(first).saturating_sub(1)..last.into()]
    }

    pub fn shown_burrows(&self) -> impl Iterator<Item = Burrow> {
        Burrow::ALL.into_iter().filter(|burrow| self.shows(burrow.door()))
    }

    /// The middle of a stone, or the way out of the warren.
    pub fn centre(&self, place: Place) -> Point {
        usize::from(place.number()).checked_sub(1).map_or(self.door, |cell| self.cells[cell])
    }

    /// The middle of the stone before this one, round the ring.
    pub fn before(&self, cell: Place) -> Point {
        self.cells[(usize::from(cell.number()) + self.cells.len() - 2) % self.cells.len()]
    }

    /// The way that the path leaves a place, in degrees clockwise from the right.
    pub fn heading(&self, place: Place) -> i32 {
        let beyond = if self.is_ring() { self.cells[0] } else { self.gate };
        heading(self.centre(place), *self.cells.get(usize::from(place.number())).unwrap_or(&beyond))
    }

    pub fn burrow(&self, burrow: Burrow) -> Point {
        self.burrows[burrow.index()]
    }

    /// Whether the warren and the Valley, taken as ovals, keep clear of every stone.
    pub(super) fn has_room(&self) -> bool {
        let is_clear = |place: Transform, (across, down): Point| {
            let reach = |radius: i32| radius * place.percent / 100 + 48;
            self.cells.iter().all(|cell| {
                let (x, y) = (cell.0 - place.point.0, cell.1 - place.point.1);
                distance((0, 0), (x * 100 / reach(across), y * 100 / reach(down))) >= 100
            })
        };
        is_clear(self.warren, (232, 146)) && is_clear(self.valley, (214, 178))
    }
}

/// Stones at equal distances along a rectangle with cut corners, clockwise from the middle of the
/// side to which the warren opens.
fn ring(path: Rect, arrangement: Arrangement) -> [Point; CELLS as usize] {
    let (left, top, right, foot) = (path.x, path.y, path.right(), path.bottom());
    let mut corners = [
        CORNER.map(|(before, after)| (left + after, top + before)),
        CORNER.map(|(before, after)| (right - before, top + after)),
        CORNER.map(|(before, after)| (right - after, foot - before)),
        CORNER.map(|(before, after)| (left + before, foot - after)),
    ];
    corners.rotate_right(usize::from(arrangement == Arrangement::Beside));
    let start = along(corners[3][3], corners[0][0], 50);
    let line = [&[start], corners.as_flattened(), &[start]].concat();
    let legs = || line.windows(2).map(|leg| (leg[0], leg[1], distance(leg[0], leg[1])));
    let length: i32 = legs().map(|(.., length)| length).sum();
    array::from_fn(|index| {
        let mut left =
            length * (GAP / 2 + 100 * index as i32) / (GAP + 100 * (i32::from(CELLS) - 1));
        for (from, to, length) in legs() {
            if left < length {
                return along(from, to, left * 100 / length);
            }
            left -= length;
        }
        start
    })
}
