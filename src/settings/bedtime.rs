//! When play is to end for the day.

use std::fmt;

/// A day by the device's own calendar. Only whether two are the same ever matters, so a clock that
/// is set forwards or back ends a bedtime, and never prolongs one.
pub type Day = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Awake,
    /// An adult has said that this is the last one.
    LastOne,
    Asleep,
}

/// How one day has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playtime {
    day: Day,
    pub minutes: u32,
    pub stage: Stage,
}

impl Playtime {
    /// Nothing carries over from another day.
    pub fn on(self, day: Day) -> Self {
        if self.day == day { self } else { Self { day, ..Self::default() } }
    }

    pub(super) fn from_word(word: &str) -> Option<Self> {
        let mut numbers = word.split(',').map(|number| number.parse::<u32>().ok());
        let (day, minutes, stage) = (numbers.next()??, numbers.next()??, numbers.next()??);
        Some(Self {
            day,
            minutes,
            stage: *[Stage::Awake, Stage::LastOne, Stage::Asleep].get(stage as usize)?,
        })
    }
}

impl fmt::Display for Playtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.day, self.minutes, self.stage as u32)
    }
}
