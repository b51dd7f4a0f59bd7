//! Points, rectangles and frames, in whole numbers.

use crate::art::Point;

pub fn add(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

/// The point so many percent of the way from one point to another.
pub fn along(from: Point, to: Point, percent: i32) -> Point {
    (from.0 + (to.0 - from.0) * percent / 100, from.1 + (to.1 - from.1) * percent / 100)
}

pub fn distance(a: Point, b: Point) -> i32 {
    (f64::from(a.0 - b.0).powi(2) + f64::from(a.1 - b.1).powi(2)).sqrt() as i32
}

/// The direction from one point to another, in degrees clockwise from the right.
pub fn heading(from: Point, to: Point) -> i32 {
    ((to.1 - from.1) as f32).atan2((to.0 - from.0) as f32).to_degrees() as i32
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The middle of its lower edge.
    pub fn foot(self) -> Point {
        (self.centre().0, self.bottom())
    }

    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    /// Removes a strip from the top and returns it; the three below do so at the other edges.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}

/// How a drawing lies in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Where the drawing's origin is, in pixels.
    pub origin: Point,
    /// The pixels in 1000 of the drawing's units; at least 1.
    pub scale: i32,
}

impl Frame {
    /// Puts a part of a drawing in the middle of some room, as large as it fits.
    pub fn fit(part: Rect, room: Rect) -> Self {
        let scale = (room.width * 1000 / part.width).min(room.height * 1000 / part.height).max(1);
        let ((x, y), (left, top)) = (room.centre(), part.centre());
        Self { origin: (x - left * scale / 1000, y - top * scale / 1000), scale }
    }

    /// A length in pixels, in the drawing's units.
    pub fn units(self, pixels: i32) -> i32 {
        pixels * 1000 / self.scale
    }

    /// A point of the window, in the drawing's units.
    pub fn point(self, (x, y): Point) -> Point {
        (self.units(x - self.origin.0), self.units(y - self.origin.1))
    }

    /// A rectangle of the window, in the drawing's units.
    pub fn rect(self, Rect { x, y, width, height }: Rect) -> Rect {
        let (x, y) = self.point((x, y));
        Rect::new(x, y, self.units(width), self.units(height))
    }
}
