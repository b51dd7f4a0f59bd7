//! The first screen's layout, in the units of `Art::TITLE_LAND`.

use crate::art::{Art, at};
use crate::layout::{Frame, Rect, Scenery, Subject, Viewport};

/// Which of the first screen's optional parts are there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TitleParts {
    /// The ways to the trail and the garden.
    pub doors: bool,
    pub left_game: bool,
    /// The row of the children's pictures.
    pub children: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TitleLayout {
    pub frame: Frame,
    pub scenery: Scenery,
    pub title: Rect,
    pub play: Rect,
    /// The ways to the trail and the garden.
    pub doors: [Rect; 2],
    /// The picture of the table.
    pub table: Rect,
    /// The game that was left unfinished.
    pub left_game: Rect,
    /// In pixels.
    pub children: Rect,
}

impl TitleLayout {
    pub fn new(Viewport { window, mut safe }: Viewport, parts: TitleParts) -> Self {
        let is_wide = safe.width * 10 > safe.height * 11;
        let children = safe.cut_bottom(if parts.children { (safe.height / 9).max(52) } else { 0 });
        let door = |x, y| Rect::around((x, y), 204, 204);
        let rug = |x, y| Rect::around((x, y), 330, 200);
        let (page, title, doors, table, left_game) = if is_wide {
            let page = Rect::new(-180, -130, 1360, 830);
            let doors = [door(0, 330), door(1000, 330)];
            (page, Rect::new(50, -124, 900, 120), doors, rug(10, 566), rug(990, 566))
        } else {
            let low = if parts.doors { 1010 } else { 820 };
            let page = Rect::new(120, -380, 760, low + 510);
            let table = rug(if parts.left_game { 316 } else { 500 }, low);
            let doors = [door(320, 770), door(680, 770)];
            (page, Rect::new(140, -240, 720, 220), doors, table, rug(684, low))
        };
        let (frame, play) = (Frame::fit(page, safe), Rect::around((500, 520), 270, 270));
        let mut taken = vec![Rect::new(90, 0, 820, 600), play, table];
        taken.extend(doors.into_iter().filter(|_| parts.doors));
        taken.extend(parts.left_game.then_some(left_game));
        let subject = Subject::Drawing(Art::TITLE_LAND, at((0, 0)));
        let scenery = Scenery { view: frame.rect(window), horizon: Some(200), subject, taken };
        Self { frame, scenery, title, play, doors, table, left_game, children }
    }
}

#[test]
fn the_first_screens_controls_fit_and_play_is_the_tallest() {
    for viewport in crate::layout::tests::WINDOWS.into_iter().chain([Viewport::new(427, 240)]) {
        let layout =
            TitleLayout::new(viewport, TitleParts { doors: true, left_game: true, children: true });
        let others = [layout.doors[0], layout.doors[1], layout.table, layout.left_game];
        assert!(others.iter().all(|other| other.height < layout.play.height));
        crate::layout::tests::assert_usable(
            &[&others[..], &[layout.play]].concat(),
            layout.frame,
            viewport,
        );
    }
}
