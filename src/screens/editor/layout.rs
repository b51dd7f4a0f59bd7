//! Where the tray goes: on the land that the seats have in a game.

use crate::art::{Point, spread};
use crate::components::surprises::Thing;
use crate::layout::{BoardLayout, Rect, add};

/// The side of one of the tray's places at its largest.
const LARGEST: i32 = 170;

/// In the meadow's units.
#[derive(Clone, Copy)]
pub struct Tray {
    pub rect: Rect,
    /// The side of each place.
    pub size: i32,
    /// The middle of each thing's place, and then that of the button that starts the game.
    places: [Point; 4],
}

impl Tray {
    pub fn new(layout: &BoardLayout) -> Self {
        let room = layout.frame.rect(layout.verges[1]).inset(6, 6);
        let size = room.width.min(room.height).min(room.width.max(room.height) / 4).min(LARGEST);
        let is_row = room.width > room.height;
        let mut offsets =
            spread(4, size).map(|offset| if is_row { (offset, 0) } else { (0, offset) });
        let places = [(); 4].map(|()| add(room.centre(), offsets.next().unwrap_or_default()));
        let (width, height) = if is_row { (3 * size, size) } else { (size, 3 * size) };
        Self { rect: Rect::around(places[1], width, height).inset(3, 3), size, places }
    }

    pub fn place(&self, thing: Thing) -> Point {
        self.places[thing as usize]
    }

    pub fn play(&self) -> Point {
        self.places[3]
    }
}
