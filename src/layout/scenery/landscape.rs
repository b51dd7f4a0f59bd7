//! The sky, the land, and a path that winds over it.

use std::fmt::Write;

use super::picture::Picture;
use super::plants::scatter;
use crate::art::{Art, Point, at, spread};
use crate::layout::Rect;

impl Picture {
    /// The sun and the birds move aside for what is taken, or stay away.
    pub fn sky(&mut self, view: Rect, horizon: i32, taken: &[Rect]) {
        /// The width of `Art::HORIZON`, which joins itself.
        const TILE: i32 = 1600;
        /// Each cloud's height as a percentage of the sky's, and its size.
        const CLOUDS: [(i32, i32); 4] = [(55, 70), (20, 50), (75, 85), (35, 60)];
        let (middle, height) = (view.centre().0, horizon - view.y);
        self.fill(Rect { height, ..view }, self.palette.sky);
        for x in spread((view.width / TILE + 1) as usize | 1, TILE) {
            self.put(Art::HORIZON, at((middle + x, horizon)));
        }
        let sun = (
            middle - view.width / if height < 300 { 12 } else { 3 },
            horizon - (height / 2).clamp(66, 190),
        );
        let is_free = |&point: &Point| {
            point.1 >= view.y + 30
                && !taken
                    .iter()
                    .any(|it| it.centre().1 < horizon && it.inset(-26, -26).contains(point))
        };
        let places = [sun, (middle - view.width / 5, sun.1), (middle, view.y + 30)];
        if let Some(sun) = places.into_iter().find(is_free) {
            self.put(Art::SKY_SUN, at(sun).scale((height / 3).clamp(60, 100)));
        }
        for (x, (rise, size)) in
            spread((view.width / 330 + 1) as usize, 330).zip(CLOUDS.into_iter().cycle())
        {
            let y = horizon - 60 - (height - 70).max(0) * rise / 100;
            self.put(Art::SKY_CLOUD, at((middle + x, y)).scale(size));
        }
        let birds = (middle + view.width / 4, horizon - height * 6 / 10);
        if [-40, 40].iter().all(|&x| is_free(&(birds.0 + x, birds.1))) {
            self.put(Art::BIRDS, at(birds));
        }
    }

    /// Patches of grass, and woods that frame the page along its sides and its foot.
    pub fn land(&mut self, view: Rect, horizon: i32) {
        /// Each tree's way in from the side, its drop below the horizon, and its size.
        const WOOD: [(Art, i32, i32, i32); 4] = [
            (Art::FIR, 230, 30, 42),
            (Art::APPLE_TREE, 170, 36, 48),
            (Art::FIR, 96, 44, 62),
            (Art::APPLE_TREE, 20, 66, 76),
        ];
        for (point, chance) in scatter(view, horizon + 110, 290) {
            let colour = self.palette.patches[chance as usize % 2];
            self.put_tinted(Art::GRASS_PATCH, at(point).scale(90 + chance % 60), colour);
        }
        let (middle, top) = (view.centre().0, horizon + 110);
        let edge = format!("M{} {top}V{}h{}V{top}", view.x, view.bottom(), view.width);
        self.stroke(&edge, self.palette.woods[0], 190, 97);
        self.stroke(&edge, self.palette.woods[1], 84, 53);
        for side in [-1, 1] {
            for (tree, inwards, drop, size) in WOOD {
                let x = middle + side * (view.width / 2 - inwards) + 14;
                self.put(tree, at((x, horizon + drop)).scale(size));
            }
        }
        for x in spread((view.width / 300 + 1) as usize, 300) {
            self.put(Art::LEAVES, at((middle + x, view.bottom() - 12)).scale(80));
        }
    }

    /// The path passes each point in the direction from the one before to the one after.
    pub fn trail(&mut self, points: &[Point]) {
        let mut path = format!("M{} {}", points[0].0, points[0].1);
        for (index, &(x, y)) in points.iter().enumerate().skip(1) {
            let (before, after) = (points[index - 1], *points.get(index + 1).unwrap_or(&(x, y)));
            let (bend_x, bend_y) = (x - (after.0 - before.0) / 6, y - (after.1 - before.1) / 6);
            _ = write!(path, "S{bend_x} {bend_y} {x} {y}");
        }
        self.stroke(&path, self.palette.verge, 132, 57);
        for (colour, width) in self.palette.path.into_iter().zip([88, 80]) {
            self.stroke(&path, colour, width, 0);
        }
    }
}
