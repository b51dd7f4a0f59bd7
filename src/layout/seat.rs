//! Where a seat's blanket, portrait, basket, die and caught bunnies go.

use super::board::{BoardLayout, Seating};
use super::geometry::Rect;
use crate::art::{Transform, at};

/// All in the meadow's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatLayout {
    /// The land that it may take.
    pub plot: Rect,
    pub blanket: Rect,
    pub portrait: Transform,
    pub basket: Transform,
    /// The line above the portrait on which a name is centred.
    pub name: Rect,
    /// `None` where seats in one row share the room for one die.
    pub die: Option<Rect>,
}

/// A way to put a portrait and a basket in a box.
struct Grouping {
    size: (i32, i32),
    portrait: Transform,
    basket: Transform,
}

/// From side by side to one behind the other. A plot takes the one with the largest basket.
const GROUPINGS: [Grouping; 4] = [
    Grouping {
        size: (205, 132),
        portrait: at((52, 114)).scale(110),
        basket: at((148, 70)).scale(102),
    },
    Grouping {
        size: (156, 166),
        portrait: at((46, 108)).scale(104),
        basket: at((108, 116)).scale(88),
    },
    Grouping {
        size: (124, 200),
        portrait: at((62, 106)).scale(104),
        basket: at((62, 142)).scale(96),
    },
    Grouping {
        size: (120, 240),
        portrait: at((60, 114)).scale(112),
        basket: at((60, 166)).scale(106),
    },
];

/// The least size of a caught bunny.
const CAUGHT_SCALE: i32 = 64;
/// The width of its drawing.
const CAUGHT_WIDTH: i32 = 76;
/// That of the number on a basket.
const SCORE_WIDTH: i32 = 40;

impl SeatLayout {
    /// `turn` is the seat that has the die.
    pub fn new(layout: &BoardLayout, players: usize, seat: usize, turn: usize) -> Self {
        let (die, plot) = (layout.die, plot(layout, players, seat, turn));
        let mut room = plot;
        let die_room = if shares_die(layout, players) && seat != turn {
            None
        } else if layout.seating == Seating::Sides {
            Some(room.cut_bottom(die + die / 16))
        } else if plot.centre().0 > layout.land.centre().0 && !shares_die(layout, players) {
            Some(room.cut_left(die + die / 16))
        } else {
            Some(room.cut_right(die + die / 16))
        };
        let room = layout.frame.rect(room);
        let scale = |grouping: &Grouping| {
            (room.width * 100 / grouping.size.0).min(room.height * 100 / grouping.size.1)
        };
        let grouping = GROUPINGS.iter().max_by_key(|it| scale(it) * it.basket.percent);
        let grouping = grouping.unwrap_or(&GROUPINGS[0]);
        let (scale, (width, height)) = (scale(grouping), grouping.size);
        let corner = (room.centre().0 - width * scale / 200, room.bottom() - height * scale / 100);
        let place = |part: Transform| part.within(at(corner).scale(scale));

        let plot = layout.frame.rect(plot);
        let top = corner.1 + 58 * scale / 100;
        // A puzzle's dice are in the sky, so its blanket needs no room for one.
        let cloth = if layout.meadow.stretch.is_some() { room } else { plot };
        Self {
            plot,
            blanket: Rect::new(cloth.x, top, cloth.width, cloth.bottom() - top),
            portrait: place(grouping.portrait),
            basket: place(grouping.basket),
            name: Rect::new(room.x, corner.1, room.width, 0),
            die: die_room.map(|room| layout.frame.rect(Rect::around(room.centre(), die, die))),
        }
    }

    /// Where a caught bunny sits, after so many others: by the basket, each behind the one before.
    /// None hides the score.
    pub fn caught(&self, order: usize) -> Transform {
        let (side, row) = (if order.is_multiple_of(2) { 1 } else { -1 }, order as i32 / 2);
        let place = at((side * (50 - 4 * row), 52 - 34 * row)).scale(60).within(self.basket);
        let mut place = place.scale(place.percent.max(CAUGHT_SCALE));
        let half = CAUGHT_WIDTH * place.percent / 200;
        place.point.0 = place.point.0.max(self.plot.x + half).min(self.plot.right() - half);
        // Where the plot is too narrow for it to sit beside the score, it sits in the basket.
        let (middle, rim) = self.basket.point;
        if (place.point.0 - middle).abs() < SCORE_WIDTH * self.basket.percent / 200 + half * 2 / 3 {
            place.point.1 = place.point.1.min(rim);
        }
        place
    }

    /// The same without a basket: the portrait takes its place, on a shorter blanket.
    pub fn without_basket(mut self) -> Self {
        let (x, y) = self.portrait.point;
        let feet = at((0, 40)).within(self.basket).point;
        let drop = (feet.1 - y).max(0);
        self.portrait.point = (x.midpoint(feet.0), y + drop);
        self.blanket.cut_top(drop);
        self.name.y += drop;
        self
    }
}

fn shares_die(layout: &BoardLayout, players: usize) -> bool {
    layout.seating == Seating::Foot && players > 2
}

/// A seat's land, in pixels: clockwise from the bottom left, and two players face each other.
fn plot(layout: &BoardLayout, players: usize, seat: usize, turn: usize) -> Rect {
    let (die, gap) = (layout.die, layout.gap);
    let corner = if players == 2 { 2 * seat } else { seat };
    let (is_left, is_near) = (corner < 2, corner == 0 || corner == 3);
    match layout.seating {
        Seating::Sides => {
            let mut verge = layout.verges[usize::from(!is_left)];
            let width = verge.width.min(die * 2);
            let height = (verge.height / if players == 2 { 1 } else { 2 }).min(die + width * 2);
            // A puzzle's goal and its creature take the whole of their side.
            let height =
                if is_near || layout.meadow.stretch.is_none() { height } else { verge.height };
            let strip = if is_near { verge.cut_bottom(height) } else { verge.cut_top(height) };
            Rect::around(strip.centre(), width, height).inset((width - die) / 12, gap)
        }
        Seating::Ends => {
            let mut verge = layout.verges[usize::from(is_near)];
            let width = (die + verge.height * 7 / 4).min(verge.width);
            if players == 2 {
                return Rect::around(verge.centre(), width, verge.height).inset(0, gap);
            }
            let half = verge.width / 2;
            let half = if is_left { verge.cut_left(half) } else { verge.cut_right(half) };
            Rect::around(half.centre(), width.min(half.width), half.height).inset(gap, gap)
        }
        Seating::Foot => {
            let row = layout.verges[1];
            let (players, seat, turn) = (players as i32, seat as i32, turn as i32);
            let shared = if players > 2 { die + die / 16 } else { 0 };
            let width = (row.width - shared) / players;
            let x = row.x + seat * width + if seat > turn { shared } else { 0 };
            let width = width + if seat == turn { shared } else { 0 };
            Rect::new(x, row.y, width, row.height).inset(gap / 2, 0)
        }
    }
}

#[test]
fn no_caught_bunny_hides_a_score() {
    use super::{Needs, Viewport};
    for viewport in super::tests::WINDOWS.into_iter().chain([Viewport::new(360, 640)]) {
        let layout = BoardLayout::new(viewport, Needs::default());
        for (players, seat) in (2..=4).flat_map(|players| (0..players).map(move |it| (players, it)))
        {
            let places = SeatLayout::new(&layout, players, seat, 0);
            let score = at((0, 26)).within(places.basket);
            let digits = Rect::around(score.point, score.percent * 36 / 100, score.percent / 4);
            for Transform { point: (x, y), percent, .. } in (0..6).map(|it| places.caught(it)) {
                let body = Rect::new(x - percent / 4, y - percent, percent / 2, percent);
                assert!(!body.overlaps(digits), "{viewport:?}, seat {seat} of {players}");
            }
        }
    }
}
