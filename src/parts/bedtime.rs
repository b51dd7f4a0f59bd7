//! Counting the minutes of play, and knowing when it is time for bed.

use super::{Effect, Parts, Timer};
use crate::settings::{Change, Day, Stage};

const MINUTE_MS: u32 = 60_000;

#[derive(Default)]
pub struct Clock {
    /// `None` while the page opens, so that whatever was being played opens too.
    pub today: Option<Day>,
    /// A minute counts only if something was touched in it.
    pub was_touched: bool,
    is_running: bool,
}

impl Parts {
    pub fn bedtime_stage(&self) -> Stage {
        let (settings, Some(today)) = (self.settings(), self.clock.today) else {
            return Stage::Awake;
        };
        let playtime = settings.playtime.on(today);
        let is_used_up = (1..=playtime.minutes).contains(&settings.daily_minutes);
        playtime.stage.max(if is_used_up { Stage::LastOne } else { Stage::Awake })
    }

    /// The clock runs only where there is a limit to keep, or a bedtime for the next day to end.
    pub fn wind_clock(&mut self) {
        let is_needed = self.settings().daily_minutes > 0 || self.bedtime_stage() != Stage::Awake;
        if is_needed && !self.clock.is_running {
            self.clock.is_running = true;
            self.pacing.set(Timer::Minute, Some(MINUTE_MS), &mut self.effects);
        }
    }

    pub fn count_minute(&mut self) {
        self.clock.is_running = false;
        self.effects.push(Effect::ReadDay);
        let is_adults = self.dialogs.top().is_some_and(|dialog| dialog.is_for_adults());
        let counts = std::mem::take(&mut self.clock.was_touched) && !is_adults;
        if let Some(today) = self.clock.today.filter(|_| counts) {
            self.change(Change::MinutePlayed(today));
        }
    }
}
