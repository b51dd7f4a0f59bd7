//! The way that a spring takes a bunny: a curve beside the path, from one stone to another.

use std::array;

use carrot_rules::{Place, Spring, Surprises};

use super::geometry::{add, along, distance, heading};
use super::meadow::Meadow;
use crate::art::{Point, Transform, at};

/// How far from the middle of a stone, towards the inside of the ring, a track starts and ends.
const START: i32 = 10;
const END: i32 = 38;
/// How far from the middle of its stone a track ends on a short path.
const BESIDE: i32 = 90;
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

    /// On a short path, which has no inside: the flattest arc that keeps clear of everything else,
    /// or else the one that comes nearest to that. It ends beside its stone, so that nothing there
    /// hides the arrowhead.
    fn across_country(meadow: &Meadow, from: Point, to: Point) -> Self {
        let length = distance(from, to).max(1);
        let arc = |swing: i32| {
            // Between neighbours, only a high arc leaves room for the arrowhead.
            let swing = swing + swing.signum() * (220 - length).max(0);
            let aside = ((from.1 - to.1) * swing / length, (to.0 - from.0) * swing / length);
            let [out, back] = [20, 80].map(|percent| add(along(from, to, percent), aside));
            let towards =
                |stone, bend, depth| along(stone, bend, depth * 100 / distance(stone, bend).max(1));
            // Its last part runs straight at the stone.
            let back = towards(to, back, distance(to, back).max(BESIDE + 90));
            Self([towards(from, out, START), out, back, towards(to, back, BESIDE)])
        };
        let arcs = [24, -24, 70, -70, 120, -120, 180, -180].map(arc);
        arcs.into_iter().min_by_key(|arc| arc.overlap(meadow, [from, to])).unwrap_or(arcs[0])
    }

    /// How far it cuts into the things of a short path and the land beyond its edges. One deep cut
    /// counts for more than many grazes.
    fn overlap(self, meadow: &Meadow, ends: [Point; 2]) -> i32 {
        let [.., last] = meadow.cells;
        let stones = meadow.stones().iter().chain([&last]).filter(|it| !ends.contains(it));
        // Ears stand above a stone, and carrots above a burrow.
        let mut circles: Vec<_> = stones.map(|&stone| (add(stone, (0, -12)), 74)).collect();
        circles.extend(meadow.shown_burrows().map(|it| (add(meadow.burrow(it), (0, -8)), 104)));
        if meadow.has_valley() {
            circles.extend([(meadow.gate, 70), (meadow.valley.point, 104)]);
        } else {
            circles.push((meadow.warren.point, 110));
        }
        let depth = |point| {
            let depths = circles.iter().map(|&(centre, radius)| radius - distance(centre, point));
            let is_in_sight = meadow.bounds().inset(24, 0).contains(point);
            depths.fold(if is_in_sight { 0 } else { 50 }, i32::max).pow(2) / 24
        };
        self.points().into_iter().map(depth).sum()
    }

    /// 0 if the springs' tracks keep clear of everything on a short path, and of each other.
    pub(super) fn lack_of_room(meadow: &Meadow, things: Surprises) -> i32 {
        let (mut lack, mut earlier) = (0, Vec::new());
        for spring in things.springs() {
            let track = Self::new(meadow, spring);
            lack += track.overlap(meadow, [spring.from, spring.to].map(|it| meadow.centre(it)));
            for point in track.points() {
                lack += earlier.iter().map(|&it| 60 - distance(it, point)).fold(0, i32::max);
            }
            earlier.extend(track.points());
        }
        lack
    }

    /// Points all along it.
    pub(super) fn points(self) -> [Point; 15] {
        array::from_fn(|index| self.point(2 + 7 * index as i32))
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
