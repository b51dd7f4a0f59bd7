//! The board as scenery: its paths, its stones and the places along them.

use carrot_rules::{Burrow, MAX_PLAYERS, Position, Setup};

use super::picture::Picture;
use crate::art::{Art, Point, at};
use crate::layout::spots::carrot_holes;
use crate::layout::{Meadow, Rect, add, along, heading};

/// The pictures on the fox's starting cells, for two, three and four players.
const FOX_STARTS: [Art; 3] = [Art::FOX_START_2, Art::FOX_START_3, Art::FOX_START_4];

impl Picture {
    /// The worn path round the ring, and the lanes that leave it.
    pub fn paths(&mut self, meadow: &Meadow) {
        let curve = |(x, y): Point, (bend_x, bend_y): Point, (to_x, to_y): Point| {
            format!("M{x} {y}Q{bend_x} {bend_y} {to_x} {to_y}")
        };
        let line = |from, to| curve(from, from, to);
        let ring: String = meadow.cells.windows(2).map(|pair| line(pair[0], pair[1])).collect();
        let [first, .., last] = meadow.cells;
        let mut lanes = line(meadow.door, first) + &line(last, threshold(meadow));
        for (burrow, bend) in Burrow::ALL.into_iter().zip(meadow.bends) {
            lanes +=
                &curve(meadow.centre(burrow.door()), bend, add(meadow.burrow(burrow), (0, 44)));
        }
        self.stroke(&ring, self.palette.verge, 150, 61);
        for (colour, width) in self.palette.path.into_iter().zip([50, 42]) {
            self.stroke(&lanes, colour, width, 0);
            self.stroke(&ring, colour, width + 48, 0);
        }
        self.stroke(&lanes, self.palette.path[0], 7, 20);
    }

    /// The warren, the Valley, the burrows and the stones.
    pub fn places(&mut self, meadow: &Meadow) {
        for (tree, foot) in [Art::APPLE_TREE, Art::BLOSSOM_TREE].into_iter().zip(meadow.trees) {
            self.put(tree, at(foot).scale(56));
        }
        self.put(Art::VALLEY_LAND, at(meadow.valley));
        self.put(Art::VALLEY_TRIM, at(meadow.valley));
        self.put(Art::WARREN_HILL, at(meadow.warren));
        self.put(Art::WARREN_TRIM, at(meadow.warren));
        self.put(Art::GATE, at(meadow.gate));
        let between = |from, to, percent| at(along(from, to, percent)).rotate(heading(from, to));
        let [first, .., last] = meadow.cells;
        self.put_tinted(Art::ARROW, between(meadow.door, first, 36).scale(105), "#e2483d");
        self.put_tinted(Art::ARROW, between(last, threshold(meadow), 54).scale(64), "#ffd45e");
        for burrow in Burrow::ALL {
            self.put(Art::BURROW, at(meadow.burrow(burrow)).scale(170));
            self.put(Art::BURROW_TRIM, at(meadow.burrow(burrow)));
            carrot_holes(meadow, burrow).for_each(|hole| self.put(Art::CARROT_HOLE, at(hole)));
        }
        let stones = [Art::STONE, Art::STONE_MOSSY, Art::STONE].into_iter().cycle();
        for ((cell, stone), turn) in
            meadow.cells.into_iter().zip(stones).zip([0, 7, -6, 3].into_iter().cycle())
        {
            self.put(stone, at(cell).scale(104).rotate(turn));
        }
        for pair in meadow.cells.windows(2) {
            self.put(Art::WAY_MARK, between(pair[0], pair[1], 50));
        }
        for (setup, picture) in (2..=MAX_PLAYERS).flat_map(Setup::new).zip(FOX_STARTS) {
            self.put(picture, at(meadow.centre(Position::new(setup).fox().cell())));
        }
    }
}

/// Where the path enters the Valley.
fn threshold(meadow: &Meadow) -> Point {
    add(meadow.gate, (0, 34))
}

/// The land that the board's parts need.
pub fn footprint(meadow: &Meadow) -> Vec<Rect> {
    let [first, .., last] = meadow.cells;
    let mut taken = vec![
        Rect::around(add(meadow.warren, (0, 20)), 430, 180),
        Rect::around(add(meadow.warren, (0, -100)), 290, 80),
        Rect::around(meadow.valley, 420, 170),
        Rect::around(meadow.valley, 290, 350),
        Rect::around(meadow.gate, 110, 130),
        Rect::around(along(meadow.door, first, 40), 100, 70),
        Rect::around(along(meadow.gate, last, 50), 80, 80),
    ];
    taken.extend(meadow.cells.map(|cell| Rect::around(add(cell, (0, -14)), 124, 140)));
    taken.extend(meadow.trees.map(|tree| Rect::around(add(tree, (0, -50)), 80, 110)));
    for (burrow, bend) in meadow.burrows.into_iter().zip(meadow.bends) {
        taken.push(Rect::around(add(burrow, (0, -14)), 176, 150));
        taken.push(Rect::around(along(bend, burrow, 25), 110, 130));
    }
    taken
}
