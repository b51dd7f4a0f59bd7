//! The layout of a chapter's page of the map. The path comes in on the left and leaves on the
//! right, climbing on one page and coming down on the next, so that the pages join.

use carrot_trail::Idea;

use crate::art::Point;
use crate::layout::{Frame, Rect, Scenery, Spread, Subject, Viewport};

/// The most stones that a page holds. A side path may have one more, in place of the fork.
const STONES: usize = 11;

/// The centres of a climbing page's parts.
struct Design {
    horizon: i32,
    sign: Point,
    /// The way back, the stones, the fork, and the way on.
    path: [Point; STONES + 3],
    rival: Point,
    creature: Point,
}

#[rustfmt::skip]
static TALL: Design = Design {
    horizon: 250,
    sign: (360, 226),
    path: [
        (74, 1190), (232, 1190), (392, 1178), (548, 1140), (622, 1014), (484, 930), (328, 922),
        (172, 884), (96, 758), (126, 628), (270, 570), (420, 550), (500, 432), (646, 410),
    ],
    rival: (540, 740),
    creature: (140, 422),
};

#[rustfmt::skip]
static WIDE: Design = Design {
    horizon: 190,
    sign: (780, 122),
    path: [
        (76, 636), (290, 640), (470, 626), (650, 644), (830, 630), (900, 510), (730, 484),
        (560, 488), (390, 462), (440, 340), (620, 330), (800, 340), (980, 322), (1204, 330),
    ],
    rival: (1130, 570),
    creature: (160, 400),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapLayout {
    pub frame: Frame,
    pub scenery: Scenery,
    /// The picture of the chapter's idea.
    pub sign: Rect,
    pub back: Rect,
    pub stones: Vec<Rect>,
    pub onward: Rect,
    pub rival: Rect,
    pub creature: Rect,
    /// Where the side path branches off.
    pub fork: Rect,
}

impl MapLayout {
    pub fn new(viewport: Viewport, chapter: Idea, stones: usize) -> Self {
        let page = Spread::new(viewport);
        let design = if page.is_wide { &WIDE } else { &TALL };
        let [back, .., onward] = design.path;
        let climbs = (chapter as usize).is_multiple_of(2);
        let place = |(x, y)| page.place((x, if climbs { y } else { back.1 + onward.1 - y }));
        let (mut path, view) = (design.path.map(place).to_vec(), page.frame.rect(viewport.window));
        let [back, onward] = [back, onward].map(|end| Rect::around(place(end), 124, 124));
        let (last, gaps) = (STONES.max(stones) - 1, stones.max(2) - 1);
        let stone = |number| Rect::around(path[1 + number * last / gaps], 124, 112);
        let stones: Vec<_> = (0..stones).map(stone).collect();
        let sign = Rect::around(page.place(design.sign), 320, 210);
        let rival = Rect::around(place(design.rival), 200, 190);
        let creature = Rect::around(place(design.creature), 250, 176);
        let fork = Rect::around(path[STONES + 1], 124, 112);

        let mut taken = vec![sign, rival.inset(-20, 0), creature, fork.inset(-30, -90)];
        taken.extend(path.iter().map(|&point| Rect::around(point, 190, 130)));
        path.insert(0, (view.x - 60, back.centre().1));
        path.push((view.right() + 60, onward.centre().1));
        taken.push(Rect { x: view.x, width: back.x - view.x, ..back });
        taken.push(Rect { width: view.right() - onward.x, ..onward });
        let horizon = Some(page.place((0, design.horizon)).1);
        let scenery = Scenery { view, horizon, subject: Subject::Trail(path), taken };
        Self { frame: page.frame, scenery, sign, back, stones, onward, rival, creature, fork }
    }
}

#[test]
fn every_stone_of_every_chapter_can_be_touched() {
    let trail = carrot_trail::trail();
    for viewport in crate::layout::tests::WINDOWS {
        for (idea, is_side) in Idea::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let count = trail.iter().filter(|it| (it.idea, it.is_side) == (idea, is_side)).count();
            let MapLayout { frame, mut stones, sign, back, onward, rival, creature, fork, .. } =
                MapLayout::new(viewport, idea, count);
            stones.extend([sign, back, onward, rival, creature]);
            stones.extend((!is_side).then_some(fork));
            crate::layout::tests::assert_usable(&stones, frame, viewport);
        }
    }
}
