//! What a touch on the board is aimed at.

use carrot_game::{Input, Scene};
use carrot_rules::Seat;
use carrot_trail::Season;

use crate::art::Point;
use crate::layout::{BoardLayout, Meadow, add, distance, spots};
use crate::narration::Sound;

/// A piece is smaller than a finger, so a tap this near, in units, goes to a control.
const CONTROL_REACH: i32 = 190;
const TICKLE_REACH: i32 = 70;

/// Something that answers a touch which is no choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tickled {
    Bunny(usize),
    Fox,
    Insect(usize),
    Valley,
    Grass(Point),
}

impl Tickled {
    pub fn sound(self) -> Sound {
        match self {
            Self::Bunny(_) => Sound::Giggle,
            Self::Fox => Sound::Sneeze,
            Self::Insect(_) | Self::Valley | Self::Grass(_) => Sound::Flutter,
        }
    }
}

/// The nearest control within reach.
pub fn chosen(controls: &[(Point, Input)], tapped: Point) -> Option<Input> {
    nearest(controls.iter().copied(), tapped, CONTROL_REACH)
}

/// Where the insects sit, to be drawn and touched. None is out in winter.
pub fn insects(meadow: &Meadow, season: Option<Season>) -> &[Point] {
    if season == Some(Season::Winter) { &[] } else { &meadow.insects }
}

pub fn tickled(
    layout: &BoardLayout,
    scene: &Scene,
    turn: Seat,
    insects: &[Point],
    tapped: Point,
) -> Tickled {
    let meadow = layout.meadow;
    let bunnies = (0..scene.pieces.len()).map(|index| {
        let (feet, _) = spots::stand(layout, scene, index, None, turn);
        (add(feet.point, (0, -feet.percent * 2 / 5)), Tickled::Bunny(index))
    });
    let insects = (0..).zip(insects).map(|(index, &point)| (point, Tickled::Insect(index)));
    let fox = (add(meadow.centre(scene.fox.cell()), (0, -16)), Tickled::Fox);
    let elsewhere = if distance(tapped, meadow.valley) < 180 {
        Tickled::Valley
    } else {
        Tickled::Grass(tapped)
    };
    nearest(bunnies.chain(insects).chain([fox]), tapped, TICKLE_REACH).unwrap_or(elsewhere)
}

fn nearest<T>(things: impl Iterator<Item = (Point, T)>, tapped: Point, reach: i32) -> Option<T> {
    let things = things.map(|(point, thing)| (distance(point, tapped), thing));
    things
        .filter(|&(distance, _)| distance <= reach)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, thing)| thing)
}

#[test]
fn a_tap_goes_to_the_nearest_control_within_reach() {
    let controls = [((100, 100), Input::Roll), ((300, 100), Input::Undo)];
    assert_eq!(chosen(&controls, (190, 160)), Some(Input::Roll));
    assert_eq!(chosen(&controls, (210, 160)), Some(Input::Undo));
    assert_eq!(chosen(&controls, (-30_000, 30_000)), None);
}

#[test]
fn an_insect_answers_a_tap_only_when_it_is_out() {
    use crate::layout::{Needs, Viewport};
    use carrot_rules::{Position, Setup};

    let layout = BoardLayout::new(Viewport::new(1024, 768), Needs::default());
    let setup = Setup::new(2).unwrap();
    let (scene, point) = (Scene::at(&Position::new(setup)), layout.meadow.insects[1]);
    let tap =
        |season| tickled(&layout, &scene, setup.first(), insects(layout.meadow, season), point);
    assert_eq!(tap(None), Tickled::Insect(1));
    assert_eq!(tap(Some(Season::Winter)), Tickled::Grass(point));
}
