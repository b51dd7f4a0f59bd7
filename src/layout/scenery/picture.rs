//! Writing a picture's markup.

use std::fmt::Write;

use super::palette::Palette;
use crate::art::{Art, Transform};
use crate::layout::Rect;

/// SVG markup, the furthest thing first.
pub struct Picture {
    pub markup: String,
    pub palette: &'static Palette,
}

impl Picture {
    pub fn put(&mut self, art: Art, place: Transform) {
        self.put_tinted(art, place, "#fff");
    }

    pub fn put_tinted(&mut self, art: Art, place: Transform, colour: &str) {
        _ = write!(
            self.markup,
            "<use href='{}' transform='{place}' color='{colour}'/>",
            art.href()
        );
    }

    pub fn fill(&mut self, Rect { x, y, width, height }: Rect, colour: &str) {
        _ = write!(
            self.markup,
            "<path d='M{x} {y}h{width}v{height}H{x}' fill='{colour}' stroke='none'/>"
        );
    }

    /// With `dots`, a row of dots so far apart, which run together into a scalloped band.
    pub fn stroke(&mut self, path: &str, colour: &str, width: i32, dots: i32) {
        _ = write!(
            self.markup,
            "<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width}' stroke-dasharray='0 {dots}'/>"
        );
    }
}
