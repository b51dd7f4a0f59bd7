//! Naming and placing drawings: `Art::CARROT.put(at((20, 40)).scale(80))`.

use std::fmt;

use yew::html::IntoPropValue;
use yew::{AttrValue, Html, html};

/// A drawing of `static/art` or of a pack. `build.rs` makes a constant of each id: `fox-head` is
/// `Art::FOX_HEAD`. A pack's drawings are blank until the pack has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(&'static str);

include!(concat!(env!("OUT_DIR"), "/art.rs"));

impl Art {
    /// The drawing inside any SVG, at the origin.
    pub fn draw(self) -> Html {
        html! { <use href={self} /> }
    }

    /// The drawing inside any SVG, at this place.
    pub fn put(self, transform: Transform) -> Html {
        html! { <use href={self} {transform} /> }
    }

    /// Its id after a `#`, which is both an `href` and a selector.
    pub fn href(self) -> &'static str {
        self.0
    }

    /// Its id.
    pub fn name(self) -> &'static str {
        &self.0[1..]
    }

    /// The `href` of the drawing whose id is this one's and a word more. Without one it is blank.
    pub fn part(self, word: &str) -> String {
        format!("{}-{word}", self.0)
    }
}

impl IntoPropValue<Option<AttrValue>> for Art {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.0.into())
    }
}

/// `(x, y)`, with `y` growing downwards.
pub type Point = (i32, i32);

/// The value of a `transform` attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transform {
    pub point: Point,
    pub percent: i32,
    pub degrees: i32,
}

/// Puts a drawing's origin at a point.
pub const fn at(point: Point) -> Transform {
    Transform { point, percent: 100, degrees: 0 }
}

impl Transform {
    pub const fn scale(self, percent: i32) -> Self {
        Self { percent, ..self }
    }

    /// Clockwise.
    pub const fn rotate(self, degrees: i32) -> Self {
        Self { degrees, ..self }
    }

    /// Where this part goes when the drawing that holds it is moved and scaled, but not turned.
    pub const fn within(self, whole: Self) -> Self {
        let (x, y) = (self.point.0 * whole.percent / 100, self.point.1 * whole.percent / 100);
        let point = (whole.point.0 + x, whole.point.1 + y);
        Self { point, percent: self.percent * whole.percent / 100, ..self }
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { point: (x, y), percent, degrees } = self;
        write!(formatter, "translate({x} {y})scale({percent}e-2)rotate({degrees})")
    }
}

impl IntoPropValue<Option<AttrValue>> for Transform {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.to_string().into())
    }
}

/// The offsets of `count` things in a row, `gap` apart and centred on 0.
pub fn spread(count: usize, gap: i32) -> impl Iterator<Item = i32> {
    let count = count as i32;
    (0..count).map(move |number| (2 * number + 1 - count) * gap / 2)
}
