//! The way that a spring takes a bunny: a curve beside the path, from one stone to another.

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
        if !meadow.is_ring() {
            return Self::across_country(meadow, meadow.centre(from), meadow.centre(to));
        }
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

    /// On a short path, which has no inside: the arc that keeps furthest from everything else.
    fn across_country(meadow: &Meadow, from: Point, to: Point) -> Self {
        let length = distance(from, to).max(1);
        let arc = |swing: i32| {
            let aside = ((from.1 - to.1) * swing / length, (to.0 - from.0) * swing / length);
            let [out, back] = [20, 80].map(|percent| add(along(from, to, percent), aside));
            let near = |stone, bend, depth| {
                along(stone, bend, depth * 100 / distance(stone, bend).max(depth))
            };
            Self([near(from, out, START), out, back, near(to, back, END)])
        };
        let mut others = [meadow.stones(), &[meadow.gate, meadow.valley.point]].concat();
        // A burrow's carrots grow on its roof.
        others.extend(meadow.shown_burrows().map(|burrow| add(meadow.burrow(burrow), (0, -34))));
        others.retain(|&it| it != from && it != to);
        let clearance = |track: &Self| {
            let points = [15, 28, 40, 50, 60, 72, 85].map(|percent| track.point(percent));
            let gaps = others.iter().flat_map(|&other| points.map(|point| distance(other, point)));
            let is_in_sight =
                points.iter().all(|&point| meadow.bounds().inset(10, 0).contains(point));
            (is_in_sight, gaps.min().map(|gap| gap.min(CLEARANCE)))
        };
        [230, -230, 170, -170, 120, -120, 50, -50]
            .map(arc)
            .into_iter()
            .max_by_key(clearance)
            .unwrap_or(arc(0))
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
