//! Which presses are drags and which taps count, on every screen.
//!
//! A tap counts if it follows a pause or is aimed at a new button, and one that cannot be taken
//! back needs the pause. So drumming, a double tap and a repeated key decide nothing.

use crate::art::Point;
use crate::layout::{Rect, distance};

/// The shortest pause.
pub const PAUSE_MS: u32 = 500;
/// Steady tapping on one spot has paused only when it misses a beat, or stops for this long.
const LONGEST_PAUSE_MS: u32 = 2000;
/// In CSS pixels.
const SAME_SPOT: i32 = 32;
/// A press that strays less, in CSS pixels, is still a tap.
const SHORTEST_DRAG: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragStep {
    Lift,
    Move,
    Drop,
    /// The browser has taken the touch away. It does not say where the finger was.
    Cancel,
}

/// One press on something that can be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Pressed(Point),
    Dragging,
    Ended,
}

impl Gesture {
    /// What it becomes when the pointer moves or lets go at a point, and the step of a drag that
    /// this is, if any.
    pub fn after(self, step: DragStep, point: Point) -> (Self, Option<DragStep>) {
        match (self, step) {
            (Self::Pressed(from), DragStep::Move) if distance(from, point) < SHORTEST_DRAG => {
                (self, None)
            }
            (Self::Pressed(_), DragStep::Move) => (Self::Dragging, Some(DragStep::Lift)),
            (Self::Dragging, DragStep::Move) => (self, Some(step)),
            (Self::Dragging, _) => (Self::Ended, Some(step)),
            _ => (Self::Ended, None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A finger or the mouse, with the bounds of the button that it is on.
    Pointer {
        point: Point,
        button: Option<Rect>,
    },
    /// A key that presses the button in focus.
    Enter,
    OtherKey,
}

/// How deliberate a press is, and how deliberate a tap has to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    /// It is one of a run of taps.
    None,
    /// It is on a button, and is no quick repeat.
    Aimed,
    /// It follows a pause. So does every click by a program.
    #[default]
    Paused,
}

#[derive(Default)]
pub struct Taps {
    /// With its time in milliseconds.
    last: Option<(Press, u32)>,
    /// How long before it the same spot was pressed.
    beat_ms: u32,
    /// That of the last press, until the shortest pause has passed.
    care: Option<Care>,
}

impl Taps {
    pub fn press(&mut self, press: Press, now_ms: u32) {
        let last = self.last.replace((press, now_ms));
        let gap = last.map_or(u32::MAX, |(_, then_ms)| now_ms.wrapping_sub(then_ms));
        let is_repeat = last.is_some_and(|(last, _)| repeats(last, press));
        let is_quick = gap < PAUSE_MS && last.is_some_and(|(last, _)| last != Press::OtherKey);
        let is_on_beat = is_repeat && gap < LONGEST_PAUSE_MS.min(2 * self.beat_ms);
        self.beat_ms = if is_repeat && gap < LONGEST_PAUSE_MS { gap } else { 0 };
        self.care = match press {
            Press::OtherKey => None,
            _ if !is_quick && !is_on_beat => Some(Care::Paused),
            Press::Pointer { button: None, .. } => Some(Care::None),
            _ if is_quick && is_repeat => Some(Care::None),
            _ => Some(Care::Aimed),
        };
    }

    /// The shortest pause has passed.
    pub fn pause(&mut self) {
        self.care = None;
    }

    pub fn has_paused(&self) -> bool {
        self.care.is_none()
    }

    /// Whether the last press is deliberate enough for a tap that needs this much care.
    pub fn counts(&self, needed: Care) -> bool {
        self.care.unwrap_or_default() >= needed
    }
}

fn repeats(last: Press, press: Press) -> bool {
    match (last, press) {
        (Press::Pointer { point: before, .. }, Press::Pointer { point, button }) => {
            distance(before, point) < SAME_SPOT || button.is_some_and(|it| it.contains(before))
        }
        _ => last == Press::Enter && press == Press::Enter,
    }
}

#[test]
fn a_press_becomes_a_drag_only_by_straying_and_ends_once() {
    use DragStep::*;
    let steps = |events: &[(DragStep, i32)]| -> Vec<_> {
        let mut gesture = Gesture::Pressed((0, 0));
        let follow = |&(step, x): &(DragStep, i32)| {
            let step_of_drag;
            (gesture, step_of_drag) = gesture.after(step, (x, 0));
            step_of_drag
        };
        events.iter().filter_map(follow).collect()
    };
    assert_eq!(steps(&[(Move, 17), (Drop, 17), (Move, 90)]), []);
    assert_eq!(steps(&[(Move, 18), (Move, 2), (Drop, 2), (Move, 90)]), [Lift, Move, Drop]);
    assert_eq!(steps(&[(Move, 40), (Cancel, 0), (Drop, 40)]), [Lift, Cancel]);
}
