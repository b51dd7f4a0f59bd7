//! Shares a window out between the sky, the meadow, the seats and the bar.
//!
//! The sky holds the tools and whatever is being said, so those never cover the board.

use super::geometry::{Frame, Rect};
use super::meadow::Meadow;
use super::stretch::Stretch;

/// The smallest control that a child needs, in pixels.
const FINGER: i32 = 44;
/// The smallest die, in pixels.
const DIE: i32 = 75;

/// The scale of a meadow whose stones are large enough for any finger.
const ROOMY: i32 = 700;

/// The narrowest place that holds a lesson's picture and three lines, in pixels.
const SPEECH_WIDTH: i32 = 280;
/// The smallest type for lessons and captions, in pixels.
const TEXT: i32 = 14;
/// The width that a lesson needs, in sizes of its type. Larger type shrinks to keep it.
const SPEECH_EMS: i32 = 22;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Rect,
    /// The part that no notch or toolbar covers.
    pub safe: Rect,
}

impl Viewport {
    /// A window that nothing covers.
    pub const fn new(width: i32, height: i32) -> Self {
        let window = Rect::new(0, 0, width, height);
        Self { window, safe: window }
    }
}

/// What the settings add to the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub bar: Option<Bar>,
    /// Room for a caption as well as a lesson.
    pub captions: bool,
}

/// What the bar along the bottom must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// A real die's faces, or a replay's controls.
    Short,
    /// All that a class needs, which on a phone takes two rows.
    Long,
}

/// Where the players sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Left and right of the meadow.
    Sides,
    /// Above and below it.
    Ends,
    /// In one row below it, where height is short.
    Foot,
}

/// Rectangles and sizes are in CSS pixels, from the window's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub window: Rect,
    pub meadow: Meadow,
    /// Where the meadow is drawn.
    pub frame: Frame,
    /// All that lies between the sky and the bar.
    pub land: Rect,
    /// The row of tools: one group at each end.
    pub tools: Rect,
    /// The place of lessons and captions.
    pub speech: Rect,
    pub bar: Option<Rect>,
    pub seating: Seating,
    /// The land that is left for seats: left and right, or far and near.
    pub verges: [Rect; 2],
    pub tool: i32,
    /// With a bar the die only shows the roll, and is smaller.
    pub die: i32,
    /// The height of a control in the bar.
    pub tile: i32,
    /// The size of the type in the sky.
    pub text: i32,
    pub gap: i32,
}

impl BoardLayout {
    pub fn new(Viewport { window, safe }: Viewport, needs: Needs) -> Self {
        let (short, long) = (safe.width.min(safe.height), safe.width.max(safe.height));
        // A window smaller than the smallest phone is a zoomed one, whose pixels are large.
        let least = |pixels: i32| pixels.min(pixels * short / 320).min(pixels * long / 568);
        let short = short.min(long * 3 / 4);
        let (tool, gap) = (least(FINGER).max(short * 7 / 100), (short / 120).max(2));
        let text = least(TEXT).max(short / 38);
        let tile = least(FINGER).max(short / 10);
        let die = if needs.bar.is_some() {
            tile.max(short / 8)
        } else {
            least(DIE).max(short * 15 / 100)
        };

        let mut land = safe;
        let bar = needs.bar.map(|bar| {
            let rows = if bar == Bar::Long && safe.width < 12 * (tile + gap) { 2 } else { 1 };
            land.cut_bottom(rows * (tile + gap) + 2 * gap)
        });
        // A wrist rests on the bottom edge.
        if bar.is_none() {
            land.cut_bottom(short / 45);
        }

        let is_sideways = safe.width > safe.height;
        let tools_width = 3 * (tool + gap) + gap;
        let lesson_height = least(52).max(short * if is_sideways { 11 } else { 12 } / 100);
        let speech_height = lesson_height + if needs.captions { text * 5 / 2 } else { 0 };
        let in_one_row = safe.width - 2 * tools_width >= least(SPEECH_WIDTH).max(4 * lesson_height);
        let mut sky = land.cut_top(speech_height + if in_one_row { 0 } else { tool + 2 * gap });

        let verge = (die + 2).max(short / if is_sideways { 5 } else { 6 });
        let seating = Seating::best(land, verge);
        let (meadow, scale) = Meadow::filling(seating.room(land, verge));
        let (width, height) = (meadow.width * scale / 1000, meadow.height * scale / 1000);

        // Spare height goes to the seats until they are large enough, and then to the sky.
        let rows = seating.rows();
        let spare = land.height - height - rows * verge;
        let row = verge + if rows == 0 { 0 } else { (spare * 2 / 3 / rows).min(verge * 2 / 3) };
        sky.height += land.cut_top((land.height - height - rows * row) * 2 / 3).height;
        let whole_land = land;

        let side = (land.width - width) / 2;
        let verges = match seating {
            Seating::Sides => [land.cut_left(side), land.cut_right(side)],
            Seating::Ends => [land.cut_top(row), land.cut_bottom(row)],
            Seating::Foot => [Rect::default(), land.cut_bottom(row)],
        };

        let tools = Rect::new(sky.x + gap, sky.y + gap, sky.width - 2 * gap, tool);
        if in_one_row {
            sky = sky.inset(tools_width, 0);
        } else {
            sky.cut_top(tool + 2 * gap);
        }
        let speech_height = sky.height.min(speech_height + lesson_height / 2);
        let speech = Rect::around(sky.centre(), sky.width.min(speech_height * 8), speech_height);
        let text = text.min(least(TEXT).max(speech.width / SPEECH_EMS));
        let board = Rect::around(land.centre(), width, height);
        Self {
            window,
            meadow,
            frame: Frame { origin: (board.x, board.y), scale },
            land: whole_land,
            tools,
            speech,
            bar,
            seating,
            verges,
            tool,
            die,
            tile,
            text,
            gap,
        }
    }

    /// The same, with a puzzle's stretch in the room of the ring.
    pub fn showing(mut self, stretch: Stretch) -> Self {
        let Frame { origin: (x, y), scale } = self.frame;
        let mut room =
            Rect::new(x, y, self.meadow.width * scale / 1000, self.meadow.height * scale / 1000);
        // The goal joins the child's row, and the path takes the far verge.
        if self.seating == Seating::Ends {
            self.seating = Seating::Foot;
            room.cut_top(-self.verges[0].height * 4 / 5);
        }
        let Some((meadow, scale)) = stretch.filling(room) else {
            let stretch = Some(Stretch { ends: None, ..stretch });
            return Self { meadow: Meadow { stretch, ..self.meadow }, ..self };
        };
        let board =
            Rect::around(room.centre(), meadow.width * scale / 1000, meadow.height * scale / 1000);
        Self { meadow, frame: Frame { origin: (board.x, board.y), scale }, ..self }
    }
}

impl Seating {
    fn rows(self) -> i32 {
        match self {
            Self::Sides => 0,
            Self::Foot => 1,
            Self::Ends => 2,
        }
    }

    /// The land that is left for the meadow, beside or between verges of this size.
    fn room(self, land: Rect, verge: i32) -> Rect {
        let width = land.width - if self == Self::Sides { 2 * verge } else { 0 };
        Rect { width, height: land.height - self.rows() * verge, ..land }
    }

    /// The one that gives the largest pieces. Players like to face each other, so where there is room
    /// to spare, one row must give clearly larger ones to be chosen.
    fn best(land: Rect, verge: i32) -> Self {
        let merit = |&seating: &Self| {
            let scale = Meadow::scale_in(seating.room(land, verge));
            if seating == Self::Foot && scale > ROOMY { scale * 9 / 10 } else { scale }
        };
        [Self::Foot, Self::Ends, Self::Sides].into_iter().max_by_key(merit).unwrap_or(Self::Foot)
    }
}
