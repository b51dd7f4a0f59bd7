//! The feast's layout: the party, and below it the players and the ways on.

use crate::art::{Art, Point, at};
use crate::layout::{BoardLayout, Frame, Rect, Scenery, Subject};

/// The party's origin is under the winner's feet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeastLayout {
    pub frame: Frame,
    pub scenery: Scenery,
    /// The middle of each table's top.
    pub tables: [Point; 2],
    pub fox: Point,
    pub balloons: Point,
    /// The height at which the bunting hangs.
    pub bunting: i32,
    /// The room for the players, Again and Home, in pixels.
    pub front: Rect,
    pub is_upright: bool,
}

impl FeastLayout {
    pub fn new(layout: &BoardLayout, players: usize) -> Self {
        let mut room = layout.land;
        let is_upright = room.width * 10 < room.height * 11;
        let (party, tables, [fox, balloons], front_percent) = if is_upright {
            let party = Rect::new(-400, -320, 800, 580);
            let front_percent = if players == 2 { 42 } else { 58 };
            (party, [(-200, 180), (200, 180)], [(-300, 10), (316, -70)], front_percent)
        } else if room.width < 2 * room.height {
            let party = Rect::new(-560, -320, 1120, 540);
            (party, [(-320, 130), (320, 130)], [(-440, -20), (460, -100)], 32)
        } else {
            let party = Rect::new(-700, -310, 1400, 430);
            (party, [(-380, 40), (380, 40)], [(-636, 84), (630, -30)], 44)
        };
        let front = room.cut_bottom(room.height * front_percent / 100);
        let frame = Frame::fit(party, room);
        let scenery = Scenery {
            view: frame.rect(layout.window),
            horizon: Some(-130),
            subject: Subject::Drawing(Art::GLADE, at((0, 54))),
            taken: vec![party, frame.rect(front)],
        };
        Self { frame, scenery, tables, fox, balloons, bunting: party.y - 30, front, is_upright }
    }
}

#[test]
fn the_feast_keeps_its_tables_clear_of_the_players() {
    use crate::layout::tests::{assert_apart_inside, in_pixels, layouts};

    for (safe, layout) in layouts() {
        for players in 2..=carrot_rules::MAX_PLAYERS {
            let feast = FeastLayout::new(&layout, players);
            let table = |top| in_pixels(feast.frame, Rect::around(top, 384, 132));
            let [left, right] = feast.tables.map(table);
            assert_apart_inside(&[left, right, feast.front, layout.speech], safe);
        }
    }
}
