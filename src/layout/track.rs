//! The way that a spring takes a bunny: a curve inside the ring, from one stone to another.

use carrot_rules::{Place, Spring};

use super::geometry::{add, along, distance, heading};
use super::meadow::Meadow;
use crate::art::{Point, Transform, at};

/// How far from the middle of a stone, towards the inside of the ring, a track starts and ends.
const START: i32 = 10;
const END: i32 = 38;
/// How far inside the ring its control points may lie.
const SWINGS: [i32; 3] = [102, 116, 130];
/// How far its own middle keeps from the middle of every stone.
const CLEARANCE: i32 = 82;

/// A cubic Bézier curve. It meets its stones from the side, so that it cannot seem to lead to a
/// neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track(pub [Point; 4]);

impl Track {
    /// The one that keeps nearest to the stones, and so covers least of the warren and the Valley.
    pub fn new(meadow: &Meadow, Spring { from, to }: Spring) -> Self {
        let inside = |cell, depth| inside(meadow, cell, depth);
        let tracks = SWINGS.map(|swing| {
            let (out, back) = (inside(from, swing), inside(to, swing));
            Self([inside(from, START), along(out, back, 14), back, inside(to, END)])
        });
        let is_clear = |track: &Self| {
            meadow.cells.iter().all(|&cell| distance(cell, track.point(50)) >= CLEARANCE)
        };
        let [.., widest] = tracks;
        tracks.into_iter().find(is_clear).unwrap_or(widest)
    }

    /// The point so many percent of the way along it.
    pub fn point(self, percent: i32) -> Point {
        let Self([a, b, c, d]) = self;
        let between = |from, to| along(from, to, percent);
        between(between(between(a, b), between(b, c)), between(between(b, c), between(c, d)))
    }

    /// The place of the arrowhead at its end.
    pub fn head(self) -> Transform {
        let Self([.., back, end]) = self;
        at(end).rotate(heading(along(back, self.point(80), 40), end))
    }

    /// From the middle of a straight line between its ends to its own middle.
    pub fn bulge(self) -> Point {
        let ((x, y), (line_x, line_y)) = (self.point(50), along(self.0[0], self.0[3], 50));
        (x - line_x, y - line_y)
    }

    /// As the `d` of a `<path>`.
    pub fn path(self) -> String {
        let [start, out, back, end] = self.0.map(|(x, y)| format!("{x} {y}"));
        format!("M{start}C{out} {back} {end}")
    }
}

/// The point so deep inside the ring from a stone.
fn inside(meadow: &Meadow, cell: Place, depth: i32) -> Point {
    let before = meadow.before(cell);
    let after = meadow.cells[usize::from(cell.number()) % meadow.cells.len()];
    let length = distance(before, after).max(1);
    let (x, y) = (before.1 - after.1, after.0 - before.0);
    add(meadow.centre(cell), (x * depth / length, y * depth / length))
}

#[test]
fn any_track_stays_on_the_meadow_and_ends_nearest_to_its_own_stone() {
    let cells = || (1..=carrot_rules::CELLS).filter_map(Place::new);
    for meadow in [Meadow::new(620, 970), Meadow::new(800, 800), Meadow::new(1180, 620)] {
        for (from, to) in cells().flat_map(|from| cells().map(move |to| (from, to))) {
            let track = Track::new(&meadow, Spring { from, to });
            let nearest = |point| cells().min_by_key(|&cell| distance(meadow.centre(cell), point));
            assert_eq!([0, 100].map(|end| nearest(track.point(end))), [Some(from), Some(to)]);
            assert!((0..=100).all(|percent| meadow.bounds().contains(track.point(percent))));
        }
    }
}
