//! What a touch on the board is aimed at.

use carrot_game::{Input, Scene};
use carrot_rules::Seat;

use crate::art::Point;
use crate::components::surprises::{self, Thing};
use crate::layout::{BoardLayout, add, distance, spots};
use crate::narration::Sound;

/// A piece is smaller than a finger, so a tap this near, in units, goes to a control.
const CONTROL_REACH: i32 = 150;
const TICKLE_REACH: i32 = 70;

/// Something that answers a touch which is no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tickled {
    Bunny(usize),
    Fox,
    Valley,
    Thing(Thing),
    Grass(Point),
}

impl Tickled {
    pub fn sound(self) -> Sound {
        match self {
            Self::Bunny(_) => Sound::Giggle,
            Self::Fox => Sound::Sneeze,
            Self::Thing(thing) => thing.sound(),
            Self::Valley | Self::Grass(_) => Sound::Flutter,
        }
    }
}

/// The nearest control within reach.
pub fn chosen(controls: &[(Point, Input)], tapped: Point) -> Option<Input> {
    nearest(controls.iter().copied(), tapped, CONTROL_REACH)
}

pub fn tickled(layout: &BoardLayout, scene: &Scene, turn: Seat, tapped: Point) -> Tickled {
    let meadow = layout.meadow;
    let bunnies = (0..scene.pieces.len()).map(|index| {
        let (feet, _) = spots::stand(layout, scene, index, None, turn);
        (add(feet.point, (0, -feet.percent * 2 / 5)), Tickled::Bunny(index))
    });
    let fox = (add(meadow.centre(scene.fox.cell()), (0, -16)), Tickled::Fox);
    let things = surprises::laid(scene.surprises)
        .map(|(thing, cell)| (meadow.centre(cell), Tickled::Thing(thing)));
    let elsewhere = if distance(tapped, meadow.valley.point) < 180 {
        Tickled::Valley
    } else {
        Tickled::Grass(tapped)
    };
    nearest(
        bunnies.chain(meadow.shows(scene.fox.cell()).then_some(fox)).chain(things),
        tapped,
        TICKLE_REACH,
    )
    .unwrap_or(elsewhere)
}

pub fn nearest<T>(
    things: impl Iterator<Item = (Point, T)>,
    tapped: Point,
    reach: i32,
) -> Option<T> {
    let mut best = (reach + 1, None);
    for (point, thing) in things {
        let distance = distance(point, tapped);
        if distance < best.0 {
            best = (distance, Some(thing));
        }
    }
    best.1
}

#[test]
fn a_tap_goes_to_the_nearest_control_within_reach() {
    let controls = [((100, 100), Input::Roll), ((300, 100), Input::Undo)];
    assert_eq!(chosen(&controls, (190, 160)), Some(Input::Roll));
    assert_eq!(chosen(&controls, (210, 160)), Some(Input::Undo));
    assert_eq!(chosen(&controls, (-30_000, 30_000)), None);
}
