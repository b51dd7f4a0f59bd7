//! The garden's land in a window of any size, and where a stored position lies on it.

use carrot_trail::{Position, Thing};

use super::looks::{Home, Look};
use crate::art::Point;
use crate::layout::{Frame, Rect, Scenery, Spread, Subject, Viewport, add, along};

/// An area that stands on the canvas's origin.
pub const ORIGIN: Rect = Rect::new(-50, -100, 100, 100);
/// In the upright design and the sideways one.
const HORIZON: [Point; 2] = [(450, 200), (720, 190)];
const LINE: [Point; 2] = [(215, 770), (700, 430)];
const PATHS: [[Point; 7]; 2] = [
    [(250, 390), (280, 490), (430, 610), (360, 860), (130, 990), (-300, 1000), (-1500, 960)],
    [(250, 322), (300, 430), (560, 480), (860, 475), (1200, 525), (1700, 490), (3000, 520)],
];
/// Things are spread over a window by a point this far above their feet.
const MIDDLE: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GardenLayout {
    pub frame: Frame,
    /// The room that things have.
    pub bounds: Rect,
    /// The part of it that lies under the screen's buttons.
    pub corner: Rect,
    pub window: Rect,
    page: Spread,
}

impl GardenLayout {
    pub fn new(viewport: Viewport, has_owner: bool) -> Self {
        let (page, safe) = (Spread::new(viewport), viewport.safe);
        let frame = page.frame;
        // At least `--tool` in `base.css`. The corner holds three buttons, and perhaps her picture.
        let tool = (viewport.window.width.min(viewport.window.height) * 3 / 40).max(44);
        let width = tool * if has_owner { 37 } else { 28 } / 8;
        let corner = frame.rect(Rect::new(safe.x, safe.y, width, tool * 9 / 8));
        Self { frame, bounds: frame.rect(safe), corner, window: frame.rect(viewport.window), page }
    }

    pub fn is_wide(self) -> bool {
        self.page.is_wide
    }

    pub fn horizon(self) -> Point {
        self.spread(HORIZON[usize::from(self.is_wide())])
    }

    /// The foot of the washing line.
    pub fn line(self) -> Point {
        self.spread(LINE[usize::from(self.is_wide())])
    }

    /// Wild plants keep off the path, and off the first place of every thing.
    pub fn scenery(self) -> Scenery {
        let path = PATHS[usize::from(self.is_wide())].map(|point| self.spread(point));
        let stretches =
            path.windows(2).flat_map(|it| [0, 33, 66].map(|far| along(it[0], it[1], far)));
        let mut taken: Vec<_> = stretches.map(|point| Rect::around(point, 170, 110)).collect();
        taken.extend(Thing::all().into_iter().map(|thing| self.rect(thing, None).inset(-16, -8)));
        let subject = Subject::Trail(path.to_vec());
        Scenery { view: self.window, horizon: Some(self.horizon().1), subject, taken }
    }

    /// A thing's button at a position, or else at its first place.
    pub fn rect(self, thing: Thing, position: Option<Position>) -> Rect {
        let Look { size, home, .. } = Look::of(thing);
        let Some((across, down)) = position.map(Position::parts) else {
            let foot = match home {
                Home::Ground(_, sideways) if self.is_wide() => self.spread(sideways),
                Home::Ground(upright, _) => self.spread(upright),
                Home::Peg(peg) => add(self.line(), peg),
            };
            return standing(foot, size);
        };
        let (width, height) = self.play(size);
        let x = self.bounds.x + share(across, width, Position::FAR);
        Rect::new(x, self.bounds.y + share(down, height, Position::FAR), size.0, size.1)
    }

    /// The position at which a button lies here.
    pub fn position(self, rect: Rect) -> Position {
        let (width, height) = self.play((rect.width, rect.height));
        let (left, top) = (rect.x - self.bounds.x, rect.y - self.bounds.y);
        Position::new(share(left, Position::FAR, width), share(top, Position::FAR, height))
    }

    /// How far something of this size can move across and down.
    fn play(self, (width, height): Point) -> Point {
        ((self.bounds.width - width).max(1), (self.bounds.height - height).max(1))
    }

    fn spread(self, foot: Point) -> Point {
        add(self.page.place(add(foot, (0, -MIDDLE))), (0, MIDDLE))
    }
}

pub fn standing((x, y): Point, (width, height): Point) -> Rect {
    Rect::new(x - width / 2, y - height, width, height)
}

/// `value × numerator ÷ denominator`, rounded, so that a position gives back the very same place.
fn share(value: i32, numerator: i32, denominator: i32) -> i32 {
    (f64::from(value) * f64::from(numerator) / f64::from(denominator)).round() as i32
}
