//! For the map and the garden: an upright or a sideways design, spread over the window.

use super::board::Viewport;
use super::geometry::{Frame, Rect};
use crate::art::Point;

/// The sides of a design. On the smallest phone, 100 of its units are a finger's width.
const SHORT: i32 = 720;
const LONG: i32 = 1280;
/// How far a design is spread, in percent. Beyond that the scenery fills the window.
const MOST_SPREAD: i32 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub frame: Frame,
    pub is_wide: bool,
    /// In percent, across and down.
    percent: Point,
}

impl Spread {
    pub fn new(Viewport { safe, .. }: Viewport) -> Self {
        let is_wide = safe.width > safe.height;
        let (width, height) = if is_wide { (LONG, SHORT) } else { (SHORT, LONG) };
        let room = Frame::fit(Rect::new(0, 0, width, height), safe).rect(safe);
        let percent = |room: i32, side: i32| (room * 100 / side).clamp(100, MOST_SPREAD);
        let spread = (percent(room.width, width), percent(room.height, height));
        let whole = Rect::new(0, 0, width * spread.0 / 100, height * spread.1 / 100);
        Self { frame: Frame::fit(whole, safe), is_wide, percent: spread }
    }

    /// Where a point of the design comes to lie.
    pub fn place(self, (x, y): Point) -> Point {
        (x * self.percent.0 / 100, y * self.percent.1 / 100)
    }
}
