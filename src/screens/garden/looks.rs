//! How each thing looks, and where it stands until she moves it.

use carrot_trail::{Gift, Thing};

use crate::art::{Art, Point, Transform, at};

/// Where a thing first stands.
#[derive(Clone, Copy)]
pub enum Home {
    /// Its foot in the upright design, and in the sideways one.
    Ground(Point, Point),
    /// Its foot, from that of the washing line.
    Peg(Point),
}

/// All points are measured from the drawing's origin, which is the middle of its button's foot.
#[derive(Clone, Copy)]
pub struct Look {
    pub art: Art,
    /// That of its button.
    pub size: Point,
    pub home: Home,
    /// Between an animal's eyes, or where water falls on a plant.
    pub face: Point,
    /// The width of an animal's head, in percent of a bunny's.
    head: i32,
    /// The feet of those who sit on it.
    pub seats: &'static [Point],
}

/// The size of most buttons, and the least.
pub const SMALL: Point = (100, 100);
/// From a bunny's feet to its eyes.
const EYES: i32 = 47;

impl Look {
    pub fn of(thing: Thing) -> Self {
        let numbered = |art, number: u8, (upright, sideways): (Point, Point)| {
            let along = |(x, y): Point| (x + 104 * i32::from(number), y);
            look(art, along(upright), along(sideways))
        };
        match thing {
            Thing::House => {
                look(Art::GARDEN_COTTAGE, (250, 420), (250, 352)).sized(220, 220).seats(&[(0, 14)])
            }
            Thing::Bed(number) => numbered(Art::GARDEN_BED, number, ((166, 1140), (470, 700))),
            Thing::Carrot(number) => {
                numbered(Art::GARDEN_CARROT, number, ((166, 1050), (470, 610)))
            }
            Thing::Bunny => {
                look(Art::BUNNY, (330, 950), (760, 590)).sized(120, 130).face((0, -80), 170)
            }
            Thing::Seeds => look(Art::GARDEN_SEEDS, (58, 1144), (360, 704)),
            Thing::Can => look(Art::GARDEN_CAN, (490, 1144), (796, 706)),
            Thing::Shed => look(Art::GARDEN_SHED, (76, 960), (72, 560)).sized(130, 150),
            Thing::Present => look(Art::GARDEN_PRESENT, (470, 1020), (900, 610)).sized(110, 130),
            Thing::Basket => look(Art::GARDEN_GOLD, (200, 900), (1004, 590)),
            Thing::Gift(gift) => GIFTS[gift as usize],
        }
    }

    /// Where clothes that are drawn for a bunny go on this animal.
    pub fn clothes(self) -> Transform {
        at((self.face.0, self.face.1 + EYES * self.head / 100)).scale(self.head)
    }

    const fn sized(self, width: i32, height: i32) -> Self {
        Self { size: (width, height), face: (0, -height / 2), ..self }
    }

    const fn face(self, face: Point, head: i32) -> Self {
        Self { face, head, ..self }
    }

    const fn seats(self, seats: &'static [Point]) -> Self {
        Self { seats, ..self }
    }
}

const fn look(art: Art, upright: Point, sideways: Point) -> Look {
    let home = Home::Ground(upright, sideways);
    Look { art, size: SMALL, home, face: (0, -50), head: 100, seats: &[] }
}

const fn pegged(art: Art, peg: Point) -> Look {
    Look { home: Home::Peg(peg), ..look(art, peg, peg) }
}

/// In the order of `Gift::ALL`.
const GIFTS: [Look; Gift::ALL.len()] = [
    look(Art::GIFT_TULIPS, (480, 800), (530, 560)),
    look(Art::GIFT_SNAIL, (60, 1262), (900, 716)).face((30, -49), 50),
    pegged(Art::GIFT_STRAW_HAT, (-150, -126)),
    look(Art::GIFT_SUNFLOWER, (574, 806), (636, 580)).sized(100, 170).face((0, -134), 100),
    look(Art::GIFT_BEE, (484, 680), (440, 440)).face((16, -47), 65),
    look(Art::GIFT_POND, (548, 1272), (1112, 712)).sized(310, 130).seats(&[
        (-100, -40),
        (100, -20),
        (0, -76),
    ]),
    look(Art::GIFT_FROG, (400, 1260), (1010, 712)).face((0, -60), 100),
    pegged(Art::GIFT_GLASSES, (-50, -120)),
    look(Art::GIFT_STRAWBERRIES, (466, 900), (160, 712)),
    look(Art::GIFT_MOUSE, (280, 1266), (258, 714)).face((-3, -53), 75),
    look(Art::GIFT_APPLE_TREE, (476, 470), (1024, 400))
        .sized(200, 280)
        .face((0, -190), 100)
        .seats(&[(44, -204), (-56, -130)]),
    look(Art::GIFT_ROBIN, (420, 560), (1130, 330)).face((-12, -47), 70),
    pegged(Art::GIFT_CAPE, (50, -120)),
    look(Art::GIFT_TOADSTOOLS, (562, 590), (1104, 520)).seats(&[(0, -74)]),
    look(Art::GIFT_MOLE, (572, 1030), (328, 584)).face((0, -48), 80),
    look(Art::GIFT_SWING, (634, 480), (1196, 430)).sized(160, 170).seats(&[(0, -24)]),
    pegged(Art::GIFT_WREATH, (150, -126)),
    look(Art::GIFT_CATERPILLAR, (170, 1262), (1116, 590)).face((29, -50), 62),
    look(Art::GIFT_PUMPKIN, (568, 916), (56, 708)).seats(&[(0, -62)]),
    look(Art::GIFT_FISH, (660, 1260), (1220, 712)).face((-16, -54), 55),
    pegged(Art::GIFT_PIRATE_HAT, (-150, -24)),
    look(Art::GIFT_BIRDHOUSE, (666, 690), (62, 390)).sized(100, 170).seats(&[(0, -166)]),
    look(Art::GIFT_SQUIRREL, (464, 570), (966, 480)).face((14, -58), 65),
    look(Art::GIFT_BLUEBELLS, (668, 810), (428, 566)),
    pegged(Art::GIFT_WINGS, (-50, -18)),
    look(Art::GIFT_HEN, (120, 510), (176, 440)).face((20, -68), 55),
    look(Art::GIFT_WINDMILL, (70, 320), (440, 290)).sized(100, 160),
    look(Art::GIFT_TORTOISE, (640, 1130), (1220, 556)).face((36, -47), 52).seats(&[(-8, -54)]),
    pegged(Art::GIFT_WIZARD_HAT, (50, -18)),
    look(Art::GIFT_LANTERNS, (630, 290), (1192, 244)).sized(170, 100),
    look(Art::GIFT_KITTEN, (346, 506), (334, 444)).face((1, -57), 95),
    pegged(Art::GIFT_SPACE_HELMET, (150, -24)),
    look(Art::GIFT_GIANT_CARROT, (668, 1000), (216, 606)).sized(100, 150).face((0, -110), 100),
    look(Art::GIFT_RAINBOW, (534, 180), (720, 180)).sized(330, 150).seats(&[(-126, -24)]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gift_has_its_own_drawing_and_clothes_are_drawn_on_a_bunny_too() {
        let sheet = include_str!("../../../static/packs/garden/garden.svg");
        for gift in Gift::ALL {
            let name = Look::of(Thing::Gift(gift)).art.name();
            assert_eq!(name.strip_prefix("gift-"), Some(gift.name()));
            let has = |part| sheet.contains(&format!("id=\"{name}-{part}\""));
            assert_eq!(has("worn") || has("behind"), gift.slot().is_some(), "{gift:?}");
        }
    }

    #[test]
    fn every_seat_has_a_place() {
        for thing in Thing::all() {
            assert_eq!(Look::of(thing).seats.len(), thing.nature().seats, "{thing:?}");
        }
    }
}
