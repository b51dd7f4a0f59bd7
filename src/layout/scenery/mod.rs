//! All that never moves, composed into one picture from the drawings of `static/art/meadow.svg`.

mod board;
mod country;
mod landscape;
mod palette;
mod picture;
mod plants;

use carrot_trail::Season;

use super::geometry::Rect;
use super::meadow::Meadow;
use super::seat::SeatLayout;
use crate::art::{Art, Point, Transform};
use crate::layout::BoardLayout;
use board::footprint;
use palette::Palette;
use picture::Picture;

/// Land and sky out to the edges of a view, round a subject. All is in the subject's units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub view: Rect,
    /// `None` for a view from above, without sky or woods.
    pub horizon: Option<i32>,
    pub subject: Subject,
    /// The land on which nothing may grow, and the sky in which nothing may fly.
    pub taken: Vec<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Board(Box<Meadow>),
    Drawing(Art, Transform),
    /// A path that winds through these points.
    Trail(Vec<Point>),
}

impl Scenery {
    pub fn of_game(layout: &BoardLayout, players: usize) -> Self {
        let mut taken = vec![footprint(&layout.meadow)];
        taken.extend((0..players).map(|seat| SeatLayout::new(layout, players, seat, 0).plot));
        let (mut tools, width) = (layout.tools, 3 * layout.tool);
        let dice = Rect::around(layout.speech.centre(), 18 * layout.text, layout.speech.height);
        let sky = [tools.cut_left(width), tools.cut_right(width), dice];
        let count = if layout.meadow.stretch.is_some() { 3 } else { 2 };
        taken.extend(sky[..count].iter().map(|&rect| layout.frame.rect(rect)));
        Self {
            view: layout.frame.rect(layout.window),
            horizon: Some(layout.frame.rect(layout.land).y + 12),
            subject: Subject::Board(layout.meadow.into()),
            taken,
        }
    }

    /// A part of the board alone, for printing.
    pub fn on_paper(meadow: Meadow, view: Rect) -> Self {
        Self { view, horizon: None, subject: Subject::Board(meadow.into()), taken: Vec::new() }
    }

    /// Whether it draws on the pack of the puzzles' places.
    pub fn has_place(&self) -> bool {
        matches!(&self.subject, Subject::Board(meadow) if meadow.stretch.is_some())
    }

    /// The content of an `<svg>` that has the sheet's drawings.
    pub fn markup(&self, season: Option<Season>) -> String {
        let (palette, view) = (Palette::of(season), self.view.inset(-8, -8));
        let mut picture = Picture { markup: String::new(), palette };
        picture.fill(view, palette.ground);
        if let Some(horizon) = self.horizon {
            let is_drawing = matches!(self.subject, Subject::Drawing(..));
            picture.sky(view, horizon, if is_drawing { &[] } else { &self.taken });
            // The board leaves no room for woods, and they would compete with its pieces.
            if !matches!(self.subject, Subject::Board(_)) {
                picture.land(view, horizon);
            }
        }
        match self.subject {
            Subject::Board(ref meadow) => {
                if let Some(stretch) = meadow.stretch {
                    picture.country(meadow, stretch);
                }
                picture.paths(meadow);
                picture.places(meadow);
            }
            Subject::Drawing(art, place) => picture.put(art, place),
            Subject::Trail(ref points) => picture.trail(points),
        }
        if let Some(horizon) = self.horizon {
            picture.plants(view, horizon + 70, &self.taken);
        }
        picture.markup
    }
}
