//! The garden's layout: plots that move apart to fill the window, and each gift's place in one.

use carrot_trail::Gift;

use crate::art::{Art, Point};
use crate::layout::{Frame, Rect, Scenery, Spread, Subject, Viewport, add, along};

/// A part of the garden whose things stay together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Horizon,
    Hill,
    Cottage,
    Orchard,
    Line,
    Post,
    Flowers,
    Vegetables,
    Pond,
    Bunny,
    Present,
    Golden,
}

/// Each plot's origin in the upright design and the sideways one, in the order of `Plot`.
const ORIGINS: [[Point; 2]; 12] = [
    [(450, 200), (720, 190)],
    [(70, 290), (450, 236)],
    [(236, 410), (250, 340)],
    [(512, 450), (1070, 400)],
    [(215, 770), (700, 430)],
    [(662, 1010), (62, 370)],
    [(565, 745), (520, 620)],
    [(180, 1268), (180, 712)],
    [(542, 1258), (1104, 700)],
    [(340, 980), (738, 630)],
    [(130, 970), (866, 716)],
    [(520, 1010), (890, 548)],
];

/// What is there before any gift, furthest first.
const GROUNDS: [(Plot, Art); 7] = [
    (Plot::Hill, Art::GARDEN_HILL),
    (Plot::Horizon, Art::GARDEN_FENCE),
    (Plot::Cottage, Art::GARDEN_COTTAGE),
    (Plot::Line, Art::GARDEN_LINE),
    (Plot::Bunny, Art::GARDEN_RUG),
    (Plot::Flowers, Art::GARDEN_FLOWER_BED),
    (Plot::Vegetables, Art::GARDEN_VEGETABLE_BED),
];

/// The path from the cottage's door, in the upright design and the sideways one.
const PATHS: [[Point; 7]; 2] = [
    [(236, 380), (270, 490), (430, 610), (345, 900), (362, 1150), (360, 1500), (360, 2400)],
    [(250, 310), (300, 430), (560, 480), (860, 475), (1200, 525), (1700, 490), (3000, 520)],
];
/// The height of an ordinary plot's middle. Plots are spread by their middles, not their feet.
const MIDDLE: i32 = 90;

const SMALL: Point = (100, 100);
const TALL: Point = (100, 180);

/// A gift's drawing, its plot, the middle of its foot there, and the size of its button.
const fn site(gift: Gift) -> (Art, Plot, Point, Point) {
    match gift {
        Gift::Rainbow => (Art::GIFT_RAINBOW, Plot::Horizon, (0, -86), (200, 100)),
        Gift::Windmill => (Art::GIFT_WINDMILL, Plot::Hill, (0, 0), (100, 160)),
        Gift::Lanterns => (Art::GIFT_LANTERNS, Plot::Cottage, (0, -70), (200, 100)),
        Gift::Hen => (Art::GIFT_HEN, Plot::Cottage, (-86, 80), SMALL),
        Gift::Kitten => (Art::GIFT_KITTEN, Plot::Cottage, (70, 70), SMALL),
        Gift::Birdhouse => (Art::GIFT_BIRDHOUSE, Plot::Post, (0, 0), TALL),
        Gift::AppleTree => (Art::GIFT_APPLE_TREE, Plot::Orchard, (-20, -100), (200, 170)),
        Gift::Robin => (Art::GIFT_ROBIN, Plot::Orchard, (150, -146), SMALL),
        Gift::Swing => (Art::GIFT_SWING, Plot::Orchard, (140, -10), (100, 134)),
        Gift::Squirrel => (Art::GIFT_SQUIRREL, Plot::Orchard, (-90, 24), SMALL),
        Gift::Toadstools => (Art::GIFT_TOADSTOOLS, Plot::Orchard, (36, 70), SMALL),
        Gift::StrawHat => (Art::GIFT_STRAW_HAT, Plot::Line, (-150, -126), SMALL),
        Gift::Glasses => (Art::GIFT_GLASSES, Plot::Line, (-50, -120), SMALL),
        Gift::Cape => (Art::GIFT_CAPE, Plot::Line, (50, -120), SMALL),
        Gift::Wreath => (Art::GIFT_WREATH, Plot::Line, (150, -126), SMALL),
        Gift::PirateHat => (Art::GIFT_PIRATE_HAT, Plot::Line, (-150, -24), SMALL),
        Gift::Wings => (Art::GIFT_WINGS, Plot::Line, (-50, -18), SMALL),
        Gift::WizardHat => (Art::GIFT_WIZARD_HAT, Plot::Line, (50, -18), SMALL),
        Gift::SpaceHelmet => (Art::GIFT_SPACE_HELMET, Plot::Line, (150, -24), SMALL),
        Gift::Bluebells => (Art::GIFT_BLUEBELLS, Plot::Flowers, (-98, -8), SMALL),
        Gift::Tulips => (Art::GIFT_TULIPS, Plot::Flowers, (2, -4), SMALL),
        Gift::Sunflower => (Art::GIFT_SUNFLOWER, Plot::Flowers, (102, -10), TALL),
        Gift::Bee => (Art::GIFT_BEE, Plot::Flowers, (2, -110), SMALL),
        Gift::Snail => (Art::GIFT_SNAIL, Plot::Flowers, (-20, 97), SMALL),
        Gift::Pumpkin => (Art::GIFT_PUMPKIN, Plot::Vegetables, (-108, -116), SMALL),
        Gift::Strawberries => (Art::GIFT_STRAWBERRIES, Plot::Vegetables, (0, -112), SMALL),
        Gift::GiantCarrot => (Art::GIFT_GIANT_CARROT, Plot::Vegetables, (108, -112), (100, 160)),
        Gift::Mole => (Art::GIFT_MOLE, Plot::Vegetables, (-112, -6), SMALL),
        Gift::Caterpillar => (Art::GIFT_CATERPILLAR, Plot::Vegetables, (0, -2), SMALL),
        Gift::Mouse => (Art::GIFT_MOUSE, Plot::Vegetables, (112, -4), SMALL),
        Gift::Pond => (Art::GIFT_POND, Plot::Pond, (0, -10), (100, 120)),
        Gift::Frog => (Art::GIFT_FROG, Plot::Pond, (-100, -46), SMALL),
        Gift::Fish => (Art::GIFT_FISH, Plot::Pond, (100, -24), SMALL),
        Gift::Tortoise => (Art::GIFT_TORTOISE, Plot::Pond, (104, -140), SMALL),
    }
}

/// A gift's drawing, whose origin is the middle of its button's foot.
pub fn gift_art(gift: Gift) -> Art {
    site(gift).0
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GardenLayout {
    pub frame: Frame,
    pub scenery: Scenery,
    page: Spread,
}

impl GardenLayout {
    pub fn new(viewport: Viewport) -> Self {
        let page = Spread::new(viewport);
        let mut taken = Gift::ALL.map(|gift| button(page, gift).inset(-36, -24)).to_vec();
        let plots = [Plot::Cottage, Plot::Bunny, Plot::Present, Plot::Golden];
        taken.extend(plots.map(|plot| standing(add(origin(page, plot), (0, 50)), (230, 240))));
        let path = PATHS[usize::from(page.is_wide)].map(|point| spread(page, point));
        let stretches =
            path.windows(2).flat_map(|it| [0, 33, 66].map(|far| along(it[0], it[1], far)));
        taken.extend(stretches.map(|point| Rect::around(point, 170, 110)));
        let scenery = Scenery {
            view: page.frame.rect(viewport.window),
            horizon: Some(origin(page, Plot::Horizon).1),
            subject: Subject::Trail(path.to_vec()),
            taken,
        };
        Self { frame: page.frame, scenery, page }
    }

    pub fn origin(&self, plot: Plot) -> Point {
        origin(self.page, plot)
    }

    /// The cottage, the beds and the like, furthest first.
    pub fn grounds(&self) -> [(Art, Point); 7] {
        GROUNDS.map(|(plot, art)| (art, self.origin(plot)))
    }

    pub fn gift(&self, gift: Gift) -> Rect {
        button(self.page, gift)
    }
}

fn origin(page: Spread, plot: Plot) -> Point {
    spread(page, ORIGINS[plot as usize][usize::from(page.is_wide)])
}

fn spread(page: Spread, foot: Point) -> Point {
    add(page.place(add(foot, (0, -MIDDLE))), (0, MIDDLE))
}

fn button(page: Spread, gift: Gift) -> Rect {
    let (_, plot, foot, size) = site(gift);
    standing(add(origin(page, plot), foot), size)
}

fn standing((x, y): Point, (width, height): Point) -> Rect {
    Rect::new(x - width / 2, y - height, width, height)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use carrot_trail::GiftKind;

    use super::*;
    use crate::layout::tests::{WINDOWS, assert_usable};

    #[test]
    fn every_gift_has_a_drawing_of_its_own() {
        assert_eq!(HashSet::from(Gift::ALL.map(gift_art)).len(), Gift::ALL.len());
    }

    #[test]
    fn every_thing_to_wear_is_drawn_on_a_bunny_too() {
        let sheet = include_str!("../../../static/packs/garden/garden.svg");
        for gift in Gift::ALL {
            let has = |part| sheet.contains(&format!("id=\"{}-{part}\"", gift_art(gift).name()));
            assert_eq!(has("worn") || has("behind"), gift.kind() == GiftKind::Worn, "{gift:?}");
        }
    }

    #[test]
    fn every_gift_of_a_full_garden_can_be_touched() {
        for viewport in WINDOWS {
            let layout = GardenLayout::new(viewport);
            assert_usable(&Gift::ALL.map(|gift| layout.gift(gift)), layout.frame, viewport);
        }
    }
}
