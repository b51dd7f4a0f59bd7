//! The layout of the story's first page: the warren close up, the dream above it and the fox
//! beside it.

use crate::art::{Art, Point, Transform, at, spread};
use crate::layout::{BoardLayout, Frame, Rect, Scenery, Subject};

/// The origin is the middle of the warren.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrologueLayout {
    pub frame: Frame,
    pub scenery: Scenery,
    pub dream: Transform,
    pub fox: Transform,
    /// The fox's thought, from her feet.
    pub wish: Point,
}

impl PrologueLayout {
    pub fn new(layout: &BoardLayout) -> Self {
        let Rect { width, height, .. } = layout.land;
        let (page, horizon, dream, fox) = if width < height {
            let page = Rect::new(-460, -860, 920, 1440);
            (page, -330, at((20, -590)).scale(280), at((-180, 540)).scale(200))
        } else if width < 2 * height {
            let page = Rect::new(-780, -690, 1440, 970);
            (page, -200, at((310, -480)).scale(230), at((-590, 220)).scale(180))
        } else {
            let page = Rect::new(-790, -440, 1720, 690);
            (page, -200, at((590, -260)).scale(210), at((-600, 190)).scale(180))
        };
        let frame = Frame::fit(page, layout.land);
        let scenery = Scenery {
            view: frame.rect(layout.window),
            horizon: Some(horizon),
            subject: Subject::Drawing(Art::WARREN_HILL, at((0, 0)).scale(200)),
            taken: vec![Rect::new(-470, -350, 940, 590), Rect::around(fox.point, 340, 380)],
        };
        let wish = if width < height { (150, -104) } else { (44, -168) };
        Self { frame, scenery, dream, fox, wish }
    }

    /// The room of each of so many bunnies, in a row on the warren's floor.
    pub fn beds(count: usize) -> impl Iterator<Item = Rect> {
        spread(count, 184).map(|x| Rect::around((x, 30), 180, 250))
    }
}

#[test]
fn the_story_offers_four_bunnies_that_a_finger_can_pick() {
    use crate::layout::tests::{assert_apart_inside, in_pixels, layouts};

    for (safe, layout) in layouts().filter(|(_, layout)| layout.bar.is_none()) {
        let frame = PrologueLayout::new(&layout).frame;
        let beds: Vec<_> = PrologueLayout::beds(4).map(|bed| in_pixels(frame, bed)).collect();
        assert_apart_inside(&beds, safe);
        assert!(beds.iter().all(|bed| bed.width >= 44), "{beds:?} in {safe:?}");
    }
}
