//! A puzzle's meadow: only the last stones of the ring, as a path that winds to the Valley, or only
//! the first, as a path that leaves the warren.
//!
//! The room is divided into squares, as few as will do. A search lays the path on them from the
//! Valley or the warren, so that it never comes back alongside itself.

use std::array;

use carrot_rules::{Burrow, CELLS, Puzzle, Surprises};
use carrot_trail::{first_stone, last_stone};

use super::geometry::{Rect, add, along};
use super::meadow::Meadow;
use super::track::Track;
use crate::art::{Point, at};

/// The least and the most that a square measures.
const TIGHT: Point = (118, 136);
const LOOSE: Point = (156, 160);
/// Room for ears above the top row.
const EARS: i32 = 18;
/// A grid has at most so many squares each way, and so has a bit of a `u64` for each.
const LONGEST: i32 = 8;
/// The squares that are left for scenery, at least.
const SPARE: i32 = 3;
/// How many squares are tried from each place for the Valley.
const TRIES: u32 = 1200;
/// How many paths on one grid are compared, at most, for one with room for the springs' tracks.
const SHAPES: u32 = 12;
/// In the measure of `Track::lack_of_room`: a lack that is not worth a further search, and those
/// that are as bad as an empty row below the path, and as stones shrunk to nothing.
const GRAZE: i32 = 20;
const EMPTY_ROW: i32 = 22;
const SHRINKING: i32 = 500;

/// Clockwise from the right.
const DIRECTIONS: [Point; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// What a puzzle shows of the board, and where that lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The numbers of its first and last places; `None` for the whole ring. One that starts at the
    /// warren also has the last stone of the ring, where the fox waits.
    pub ends: Option<(u8, u8)>,
    /// Nothing lies under their tracks.
    pub things: Surprises,
    /// Chooses the place and the shape of the path. Neighbouring numbers have different places.
    pub variant: u8,
}

impl Stretch {
    pub fn of(puzzle: &Puzzle, variant: u8) -> Self {
        let from_warren = last_stone(puzzle).map(|last| (0, last.number()));
        let ends = from_warren.or(first_stone(puzzle).map(|first| (first.number(), CELLS)));
        Self { ends, things: puzzle.start().surprises(), variant }
    }

    /// The meadow that fills a room with large stones and clear tracks, and its pixels in 1000 units.
    /// `None` if the whole ring has larger ones.
    pub(super) fn filling(self, room: Rect) -> Option<(Meadow, i32)> {
        let ends @ (first, last) = self.ends?;
        let burrows = (first..=last).filter(|&cell| is_door(cell)).count() as i32;
        let needed = i32::from(last + 1 - first) + burrows + 2 + SPARE;
        let scale = |(across, down): Point| {
            (room.width * 1000 / (across * TIGHT.0))
                .min(room.height * 1000 / (down * TIGHT.1 + EARS))
        };
        // Those with the largest stones come first, and of them the roomiest.
        let rank = |grid: Point| (scale(grid), grid.0 * grid.1);
        let mut grids: Vec<Point> = Vec::new();
        for grid in (3..=LONGEST).flat_map(|across| (2..=LONGEST).map(move |down| (across, down))) {
            if grid.0 * grid.1 >= needed.max(10) && scale(grid) >= Meadow::scale_in(room) {
                grids.insert(grids.partition_point(|&other| rank(other) >= rank(grid)), grid);
            }
        }
        let (mut best, mut least_cost, mut largest) = (None, i32::MAX, None);
        for grid in grids {
            let scale = scale(grid);
            let shrinking = largest.map_or(0, |largest| SHRINKING * (largest - scale) / largest);
            let room = (room.width * 1000 / scale, room.height * 1000 / scale);
            for shape in 0..SHAPES {
                if shrinking + GRAZE >= least_cost {
                    return best;
                }
                let Some(walk) = Walk::find(grid, ends, u32::from(self.variant) + (shape << 8))
                else {
                    break;
                };
                let meadow = walk.meadow(self, room);
                let lowest = walk.path.iter().chain(&walk.burrows).fold(0, |y, it| y.max(it.1));
                let cost = shrinking
                    + EMPTY_ROW * (grid.1 - 1 - lowest)
                    + Track::lack_of_room(&meadow, self.things);
                largest = largest.or(Some(scale));
                if cost < least_cost {
                    (best, least_cost) = (Some((meadow, scale)), cost);
                }
            }
        }
        best
    }
}

fn is_door(cell: u8) -> bool {
    Burrow::ALL.iter().any(|burrow| burrow.door().number() == cell)
}

/// A path on a grid, as far as it has been laid.
struct Walk {
    grid: Point,
    ends: (u8, u8),
    /// The gate, and then the stones from the last one back. On a path that leaves the warren, the
    /// warren takes the squares of the gate and the Valley, and the stones follow in their order.
    path: Vec<Point>,
    valley: Point,
    /// In the order of the path. The fox's stone beside the first is laid as one of them.
    burrows: Vec<Point>,
    tries: u32,
    random: u32,
}

impl Walk {
    fn find(grid: Point, ends: (u8, u8), random: u32) -> Option<Self> {
        let mut walk = Self {
            grid,
            ends,
            path: Vec::new(),
            valley: (0, 0),
            burrows: Vec::new(),
            tries: 0,
            random,
        };
        // The Valley lies in the top row where it can, with the sky behind its rainbow.
        // Neighbouring variants have it on opposite sides of its gate.
        let (count, shift, side) = (grid.0, walk.pick(grid.0), random as i32 % 2 * 2 - 1);
        let starts = [0, grid.1 - 1]
            .into_iter()
            .flat_map(|y| (0..count).map(move |it| ((it + shift) % count, y)));
        for (x, y) in starts {
            walk.path = vec![(x, y)];
            (walk.valley, walk.tries) = ((x + side, y), TRIES);
            if (0..grid.0).contains(&walk.valley.0) && walk.extend() {
                return Some(walk);
            }
        }
        None
    }

    /// Lays the remaining stones and their burrows, or leaves all as it was.
    fn extend(&mut self) -> bool {
        let ((first, last), laid) = (self.ends, self.path.len() as u8);
        let cell = if first == 0 { laid } else { CELLS + 1 - laid };
        if cell < first.max(1) || cell > last {
            return true;
        }
        let has_burrow = is_door(cell) || (first, cell) == (0, 1);
        for square in self.around(self.path[self.path.len() - 1]) {
            if self.tries == 0 || !self.suits_stone(square) {
                continue;
            }
            self.tries -= 1;
            self.path.push(square);
            if if has_burrow { self.extend_past_burrow(square) } else { self.extend() } {
                return true;
            }
            self.path.pop();
        }
        false
    }

    fn extend_past_burrow(&mut self, door: Point) -> bool {
        for square in self.around(door) {
            let is_by_door_alone = self.path.iter().all(|&it| it == door || gap(it, square) > 1);
            if self.is_free(square) && gap(door, square) == 1 && is_by_door_alone {
                self.burrows.push(square);
                if self.extend() {
                    return true;
                }
                self.burrows.pop();
            }
        }
        false
    }

    /// A stone touches no other but the next, except across the corner of a bend.
    fn suits_stone(&self, square: Point) -> bool {
        let mut earlier = self.path.iter().rev().skip(1);
        self.is_free(square)
            && earlier.next().is_none_or(|&it| gap(it, square) > 1)
            && earlier.all(|&it| gap(it, square) > 2)
            && self.burrows.iter().all(|&it| gap(it, square) > 1)
            && gap(self.valley, square) > 1
    }

    fn is_free(&self, square: Point) -> bool {
        Rect::new(0, 0, self.grid.0, self.grid.1).contains(square)
            && square != self.valley
            && !self.path.contains(&square)
            && !self.burrows.contains(&square)
    }

    /// The eight squares round one, in an order that follows from the variant.
    fn around(&mut self, square: Point) -> [Point; 8] {
        let start = self.pick(8) as usize;
        array::from_fn(|index| add(square, DIRECTIONS[(start + 3 * index) % 8]))
    }

    fn pick(&mut self, below: i32) -> i32 {
        self.random = (self.random ^ self.random >> 15).wrapping_add(1).wrapping_mul(2_654_435_761);
        (self.random >> 16) as i32 % below
    }

    fn meadow(&self, stretch: Stretch, room: Point) -> Meadow {
        let (across, down) = self.grid;
        let pitch = ((room.0 / across).min(LOOSE.0), ((room.1 - EARS) / down).min(LOOSE.1));
        let (width, height) = (across * pitch.0, down * pitch.1 + EARS);
        let centre = |(x, y): Point| (x * pitch.0 + pitch.0 / 2, EARS + y * pitch.1 + pitch.1 / 2);
        let path: Vec<Point> = self.path.iter().copied().map(centre).collect();
        // All that is not shown lies just beyond the open end of the path.
        let before = along(path[path.len() - 2], path[path.len() - 1], 150);
        let inside = |(x, y): Point, margin| (x.clamp(margin, width - margin), y);
        let burrow =
            |index: usize| self.burrows.get(3 - index).map_or(before, |&it| inside(centre(it), 68));
        let squares = (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));
        let free = squares.map(|square| u64::from(self.is_free(square)));
        let meadow = Meadow {
            width,
            height,
            cells: array::from_fn(|index| *path.get(usize::from(CELLS) - index).unwrap_or(&before)),
            burrows: array::from_fn(burrow),
            warren: at(before),
            door: before,
            valley: at(add(along(path[0], centre(self.valley), 66), (0, -12)))
                .scale(42 * pitch.0 / TIGHT.0),
            gate: inside(add(along(path[0], centre(self.valley), -8), (0, 8)), 58),
            stretch: Some(stretch),
            clearings: Clearings {
                pitch,
                across,
                free: free.zip(0..).map(|(bit, at)| bit << at).sum(),
            },
        };
        if self.ends.0 > 0 {
            return meadow;
        }
        let mut cells = array::from_fn(|index| *path.get(index + 1).unwrap_or(&before));
        let fox = centre(self.burrows[0]);
        cells[usize::from(CELLS) - 2..].copy_from_slice(&[along(path[1], fox, 200), fox]);
        Meadow {
            cells,
            burrows: array::from_fn(|index| burrow(2_usize.saturating_sub(index))),
            warren: at(add(along(path[0], centre(self.valley), 42), (0, 4))).scale(54),
            door: along(path[0], centre(self.valley), -6),
            valley: at(before).scale(0),
            gate: path[1],
            ..meadow
        }
    }
}

/// The square of the distance between two squares: 1 side by side, and 2 corner to corner.
fn gap(a: Point, b: Point) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

/// The squares that a path leaves free for scenery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clearings {
    pitch: Point,
    across: i32,
    /// A bit for each square, row by row.
    free: u64,
}

impl Clearings {
    /// Their centres, the furthest first.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { pitch: (x, y), across, free } = self;
        let indices = (0..LONGEST * LONGEST).filter(move |index| free >> index & 1 == 1);
        indices.map(move |index| (index % across * x + x / 2, EARS + index / across * y + y / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::tests::WINDOWS;
    use crate::layout::{BoardLayout, Needs, Viewport, distance};

    fn laid_out(viewport: Viewport, first: u8, variant: u8) -> BoardLayout {
        BoardLayout::new(viewport, Needs::default()).showing(Stretch {
            ends: Some((first, CELLS)),
            things: Surprises::default(),
            variant,
        })
    }

    #[test]
    fn eight_stones_on_a_phone_are_80_pixels_wide() {
        for variant in 0..=u8::MAX {
            let scale = laid_out(Viewport::new(360, 640), 13, variant).frame.scale;
            assert!(106 * scale >= 80_000, "{variant}: {scale}");
        }
    }

    #[test]
    fn on_the_main_path_no_track_crosses_anything_and_one_puzzle_needs_the_ring() {
        let main: Vec<_> = carrot_trail::trail().into_iter().filter(|it| !it.is_side).collect();
        for viewport in WINDOWS.into_iter().chain([Viewport::new(360, 640)]) {
            for (stop, variant) in main.iter().zip(0..) {
                let stretch = Stretch::of(&stop.puzzle, variant);
                let meadow = BoardLayout::new(viewport, Needs::default()).showing(stretch).meadow;
                assert_eq!(stretch.ends.is_none(), stop.id == "warren-2", "{}", stop.id);
                let mut taken: Vec<_> =
                    meadow.shown_burrows().map(|it| (meadow.burrow(it), 60)).collect();
                for spring in stretch.things.springs() {
                    let ends = [spring.from, spring.to].map(|it| meadow.centre(it));
                    let stones = meadow.stones().iter().filter(|it| !ends.contains(it));
                    let points = Track::new(&meadow, spring).points();
                    for (centre, radius) in stones.map(|&it| (it, 45)).chain(taken.clone()) {
                        let is_clear = points.iter().all(|&it| distance(it, centre) >= radius);
                        assert!(is_clear, "{} in {viewport:?}", stop.id);
                    }
                    taken.extend(points.map(|point| (point, 30)));
                }
            }
        }
    }

    #[test]
    fn twelve_stones_or_fewer_are_a_short_path_on_which_everything_keeps_apart() {
        for viewport in WINDOWS {
            for (first, variant) in (9..=CELLS).zip(0..) {
                let meadow = laid_out(viewport, first, variant).meadow;
                assert_eq!(meadow.stones().len(), usize::from(CELLS + 1 - first), "{viewport:?}");
                let mut points = [meadow.stones(), &[meadow.gate]].concat();
                points.extend(meadow.shown_burrows().map(|burrow| meadow.burrow(burrow)));
                for (index, &point) in points.iter().enumerate() {
                    assert!(meadow.bounds().inset(54, 40).contains(point), "{meadow:?}");
                    assert!(
                        points[..index].iter().all(|&it| distance(it, point) >= 102),
                        "{meadow:?}"
                    );
                }
            }
        }
    }
}
