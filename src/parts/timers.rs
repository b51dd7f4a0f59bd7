//! The timers, and which alarm of each is the latest.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The session's next step.
    Step,
    /// The board begins to take taps.
    Settle,
    /// The pause that ends a run of taps.
    Pause,
    Paw,
    /// The narrator says what to touch.
    Prompt,
    /// The highlight's next move, in one-switch play.
    Scan,
    /// Another minute of play has gone by.
    Minute,
    /// The end of a lesson.
    Lesson,
}

impl Timer {
    pub const COUNT: usize = Self::Lesson as usize + 1;
}

/// One setting of a timer. Only the latest counts, so no stale one can act on a later step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm {
    pub timer: Timer,
    id: u32,
}

#[derive(Default)]
pub struct Timers([u32; Timer::COUNT]);

impl Timers {
    /// Makes every earlier alarm of this timer stale.
    pub fn next(&mut self, timer: Timer) -> Alarm {
        let id = &mut self.0[timer as usize];
        *id = id.wrapping_add(1);
        Alarm { timer, id: *id }
    }

    pub fn is_latest(&self, alarm: Alarm) -> bool {
        self.0[alarm.timer as usize] == alarm.id
    }
}
