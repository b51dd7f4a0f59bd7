//! The board as scenery: its paths, its stones and the places along them.

use carrot_rules::Place;

use super::picture::Picture;
use crate::art::{Art, Point, at};
use crate::layout::meadow::{BURROW_SCALE, STONE_SCALE};
use crate::layout::spots::carrot_holes;
use crate::layout::{Meadow, Rect, add, along, distance, heading};

/// The size of the burrow for which a season's trim is drawn.
const TRIMMED_BURROW_SCALE: i32 = 170;

impl Picture {
    /// The worn path round the ring, and the lanes that leave it.
    pub fn paths(&mut self, meadow: &Meadow) {
        let line = |(x, y): Point, (to_x, to_y): Point| format!("M{x} {y}L{to_x} {to_y}");
        let ring: String = meadow.stones().windows(2).map(|pair| line(pair[0], pair[1])).collect();
        let [first, .., last] = meadow.cells;
        let mut lanes = String::new();
        if meadow.shows(Place::WARREN) {
            lanes += &line(meadow.door, first);
        }
        if meadow.has_valley() {
            lanes += &line(last, threshold(meadow));
        } else {
            lanes += &line(last, first);
        }
        for burrow in meadow.shown_burrows() {
            lanes += &line(meadow.centre(burrow.door()), add(meadow.burrow(burrow), (0, 20)));
        }
        let verge = if meadow.is_ring() { 40 } else { 14 };
        for (colour, width) in self.palette.path.into_iter().zip([56, 48]) {
            self.stroke(&lanes, colour, width, 0);
            self.stroke(&ring, colour, width + verge, 0);
        }
    }

    /// The warren, the Valley, the burrows and the stones.
    pub fn places(&mut self, meadow: &Meadow) {
        self.put(Art::VALLEY_LAND, meadow.valley);
        self.put(Art::VALLEY_TRIM, meadow.valley);
        if meadow.shows(Place::WARREN) {
            self.warren(meadow);
        }
        if meadow.has_valley() {
            self.put(Art::GATE, at(meadow.gate).scale(86));
        } else {
            let [.., last] = meadow.cells;
            self.put(Art::STONE, at(last).scale(STONE_SCALE));
        }
        for burrow in meadow.shown_burrows() {
            let place = at(meadow.burrow(burrow));
            self.put(Art::BURROW, place.scale(BURROW_SCALE));
            self.put(Art::BURROW_TRIM, place.scale(BURROW_SCALE * 100 / TRIMMED_BURROW_SCALE));
            carrot_holes(burrow)
                .for_each(|hole| self.put(Art::CARROT_HOLE, at(hole).scale(84).within(place)));
        }
        let stones = [Art::STONE, Art::STONE_MOSSY, Art::STONE].into_iter().cycle();
        for (cell, stone) in meadow.stones().iter().copied().zip(stones) {
            self.put(stone, at(cell).scale(STONE_SCALE));
        }
    }

    fn warren(&mut self, meadow: &Meadow) {
        self.put(Art::WARREN_HILL, meadow.warren);
        self.put(Art::WARREN_TRIM, meadow.warren);
        // On a short path the fox's prints need the doorway.
        if !meadow.is_ring() {
            return;
        }
        let first = meadow.cells[0];
        let arrow = along(first, meadow.door, 8800 / distance(first, meadow.door).max(88));
        self.put_tinted(
            Art::ARROW,
            at(arrow).rotate(heading(meadow.door, first)).scale(76),
            "#e2483d",
        );
    }
}

/// Where the path enters the Valley.
fn threshold(meadow: &Meadow) -> Point {
    add(meadow.gate, (0, 26))
}

/// The land on which nothing grows. Only the pieces should catch the eye there.
pub fn footprint(meadow: &Meadow) -> Rect {
    meadow.bounds().inset(-10, -10)
}
