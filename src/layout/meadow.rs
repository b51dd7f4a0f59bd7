//! The meadow's three shapes. Stones, paths, burrows and pieces are all placed from these tables.
//!
//! Points are in the units of the drawings, from the meadow's top left corner.

use carrot_rules::{Burrow, Place};

use super::geometry::{Rect, heading};
use crate::art::Point;

#[derive(Debug, PartialEq, Eq)]
pub struct Meadow {
    pub width: i32,
    pub height: i32,
    /// The centres of the stones, cell 1 first.
    pub cells: [Point; 20],
    /// The centres of the burrows, the poorest first.
    pub burrows: [Point; 4],
    /// The point that bends each burrow's side path round to its mouth.
    pub bends: [Point; 4],
    pub warren: Point,
    /// Where the path leaves the warren.
    pub door: Point,
    pub valley: Point,
    pub gate: Point,
    /// The sign that counts the fox's steps to the warren.
    pub countdown: Point,
    /// Trees inside the ring; those outside it grow wherever the window has room.
    pub trees: [Point; 2],
    /// Where a butterfly sits, and a ladybird.
    pub insects: [Point; 2],
}

#[rustfmt::skip]
pub static TALL: Meadow = Meadow {
    width: 830,
    height: 1040,
    cells: [
        (64, 474), (89, 354), (146, 248), (239, 170), (354, 134), (476, 134), (591, 170), (684, 248), (741, 354), (766, 474),
        (766, 596), (741, 716), (684, 822), (591, 900), (476, 936), (354, 936), (239, 900), (146, 822), (89, 716), (64, 596),
    ],
    burrows: [(90, 92), (740, 92), (740, 980), (90, 980)],
    bends: [(96, 210), (734, 210), (560, 1050), (270, 1050)],
    warren: (428, 388),
    door: (228, 462),
    valley: (452, 680),
    gate: (218, 640),
    countdown: (186, 388),
    trees: [(204, 380), (680, 590)],
    insects: [(660, 330), (415, 1016)],
};

#[rustfmt::skip]
pub static SQUARE: Meadow = Meadow {
    width: 1000,
    height: 920,
    cells: [
        (108, 415), (142, 296), (214, 195), (318, 127), (438, 96), (562, 96), (682, 127), (786, 195), (858, 296), (892, 415),
        (892, 541), (858, 660), (786, 761), (682, 829), (562, 860), (438, 860), (318, 829), (214, 761), (142, 660), (108, 541),
    ],
    burrows: [(88, 104), (912, 104), (912, 858), (88, 858)],
    bends: [(120, 220), (880, 220), (750, 930), (250, 930)],
    warren: (506, 326),
    door: (300, 400),
    valley: (530, 612),
    gate: (290, 580),
    countdown: (250, 334),
    trees: [(240, 372), (780, 520)],
    insects: [(776, 590), (500, 908)],
};

#[rustfmt::skip]
pub static WIDE: Meadow = Meadow {
    width: 1130,
    height: 716,
    cells: [
        (501, 655), (375, 645), (254, 614), (150, 544), (91, 437), (91, 311), (156, 204), (260, 135), (378, 103), (502, 93),
        (628, 93), (752, 103), (870, 135), (974, 204), (1039, 311), (1039, 437), (980, 544), (876, 614), (755, 645), (629, 655),
    ],
    burrows: [(76, 652), (80, 92), (1050, 92), (1054, 652)],
    bends: [(240, 730), (70, 190), (1060, 190), (890, 730)],
    warren: (368, 376),
    door: (452, 474),
    valley: (778, 346),
    gate: (676, 500),
    countdown: (350, 524),
    trees: [(566, 270), (440, 236)],
    insects: [(640, 196), (560, 560)],
};

pub static SHAPES: [&Meadow; 3] = [&TALL, &SQUARE, &WIDE];

impl Meadow {
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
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
        heading(self.centre(place), self.cells[usize::from(place.number()) % self.cells.len()])
    }

    /// The same for a bunny, which from the last stone turns in at the gate.
    pub fn heading_to_valley(&self, place: Place) -> i32 {
        let next = self.cells.get(usize::from(place.number())).unwrap_or(&self.gate);
        heading(self.centre(place), *next)
    }

    pub fn burrow(&self, burrow: Burrow) -> Point {
        self.burrows[burrow.index()]
    }
}
