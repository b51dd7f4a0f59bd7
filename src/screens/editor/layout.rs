//! Where each thing rests, and where one that is let go lands. The tray has the land that the seats
//! have in a game.

use super::grab::{Goal, Grab, cells};
use crate::art::{Point, Transform, at};
use crate::components::nearest;
use crate::components::surprises::on_stone;
use crate::layout::{BoardLayout, Meadow, Rect, Track, add};

/// The side of one of the tray's places at its largest.
const LARGEST: i32 = 170;
/// A thing that is let go this near a stone lands on it.
const SNAP: i32 = 110;
/// How far along its track a spring's end is held, in percent: clear of the stone's own button.
const KNOB: i32 = 80;

/// In the meadow's units.
#[derive(Clone, Copy)]
pub struct EditorLayout {
    pub meadow: Meadow,
    pub tray: Rect,
    /// The side of each of its places.
    size: i32,
    /// The middle of each thing's place, and then that of the button that starts the game.
    places: [Point; 4],
}

impl EditorLayout {
    pub fn new(stage: &BoardLayout) -> Self {
        let room = stage.frame.rect(stage.verges[1]).inset(6, 6);
        let size = room.width.min(room.height).min(room.width.max(room.height) / 4).min(LARGEST);
        let turn = |(along, across)| {
            if room.width > room.height { (along, across) } else { (across, along) }
        };
        let places = [-3, -1, 1, 3].map(|halves| add(room.centre(), turn((halves * size / 2, 0))));
        let (width, height) = turn((3 * size, size));
        Self {
            meadow: stage.meadow,
            tray: Rect::around(places[1], width, height).inset(3, 3),
            size,
            places,
        }
    }

    pub fn place(&self, grab: Grab) -> Transform {
        match grab {
            Grab::New(thing) => at(self.places[thing as usize]).scale(self.size * 3 / 4),
            Grab::Laid(_, cell) => on_stone(&self.meadow, cell),
            Grab::End(spring) => at(Track::new(&self.meadow, spring).point(KNOB)),
        }
    }

    pub fn play(&self) -> Transform {
        at(self.places[3]).scale(self.size * 4 / 5)
    }

    pub fn goal_at(&self, point: Point) -> Option<Goal> {
        let stones = cells().map(|cell| (self.meadow.centre(cell), Goal::Stone(cell)));
        if self.tray.contains(point) { Some(Goal::Tray) } else { nearest(stones, point, SNAP) }
    }
}
