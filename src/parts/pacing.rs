//! Time: which timers run, given what the page shows.

use std::mem::{Discriminant, take};

use carrot_game::Wait;

use super::dialogs::Dialog;
use super::effect::{Effect, Effects, Focus};
use super::timers::{Alarm, Timer, Timers};
use crate::lesson::Lesson;
use crate::settings::{Motion, Settings, Switch};

/// Nobody answers what has been on the board for less than this.
const SETTLE_MS: u32 = 300;
const IDLE_MS: u32 = 7000;
const SCAN_MS: u32 = 1600;
const LESSON_MS: u32 = 4500;

/// All that the timers follow from.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    pub dialog: Option<Discriminant<Dialog>>,
    /// What the session on the board waits for; `None` if there is none, or it is paused.
    pub wait: Option<Wait>,
    pub is_paused: bool,
    /// For a screen whose paw comes sooner than usual.
    pub paw_ms: Option<u32>,
    /// Whether one switch can be used here.
    pub can_scan: bool,
    /// The lesson in view.
    pub lesson: Option<Lesson>,
}

#[derive(Default)]
pub struct Pacing {
    timers: Timers,
    situation: Option<Situation>,
    /// Since the timers were last set: whether the session has taken a step, or a screen has opened.
    has_stepped: bool,
    has_entered: bool,
    is_settling: bool,
    is_pointing: bool,
    /// Whether the next step is due, and waits for a lesson to end.
    pub is_held: bool,
    scan_ms: Option<u32>,
}

impl Pacing {
    /// Whether the board has only just changed, and takes no tap yet.
    pub fn is_settling(&self) -> bool {
        self.is_settling
    }

    /// Whether the paw shows what to touch.
    pub fn is_pointing(&self) -> bool {
        self.is_pointing
    }

    pub fn point(&mut self) {
        self.is_pointing = true;
    }

    pub fn note_step(&mut self) {
        self.has_stepped = true;
    }

    pub fn note_new_screen(&mut self) {
        self.has_entered = true;
    }

    /// Cancels a timer, and starts it anew if given a time.
    pub fn set(&mut self, timer: Timer, ms: Option<u32>, effects: &mut Effects) {
        let alarm = self.timers.next(timer);
        effects.extend(ms.map(|ms| Effect::Wake(alarm, ms)));
    }

    /// Sets the timers for the situation that an action has led to.
    pub fn follow(
        &mut self,
        now: Situation,
        was_tapped: bool,
        settings: &Settings,
        effects: &mut Effects,
    ) {
        let before = self.situation.replace(now);
        // A lesson gets its whole time in view: after a pause the count starts anew.
        if before.and_then(|before| before.lesson) != now.lesson {
            self.set(Timer::Lesson, now.lesson.map(|_| LESSON_MS), effects);
        }
        let entered =
            take(&mut self.has_entered) || before.is_none_or(|it| it.dialog != now.dialog);
        let is_paused_anew = before.is_some_and(|before| before.is_paused != now.is_paused);
        let has_changed = take(&mut self.has_stepped) || entered || is_paused_anew;
        let step_ms = match now.wait {
            Some(Wait::Show(ms) | Wait::Think(ms)) => Some(settings.paced(ms)),
            _ => None,
        };
        let is_waiting = step_ms.is_none();
        let guides = is_waiting && !now.is_paused && settings.is_on(Switch::Guides);
        if has_changed || was_tapped {
            self.set(Timer::Prompt, (guides && now.wait.is_some()).then_some(IDLE_MS), effects);
        }
        if !has_changed {
            return;
        }
        if settings.motion != Motion::Off && before.is_some() && (was_tapped || is_waiting) {
            self.is_settling = true;
            self.set(Timer::Settle, Some(SETTLE_MS), effects);
        }
        let scans = is_waiting && now.can_scan && settings.is_on(Switch::Scan);
        (self.is_pointing, self.is_held) = (false, false);
        self.scan_ms = scans.then(|| settings.speed.scale(SCAN_MS));
        self.set(Timer::Step, step_ms, effects);
        self.set(Timer::Paw, guides.then(|| now.paw_ms.unwrap_or(IDLE_MS)), effects);
        self.set(Timer::Scan, self.scan_ms, effects);
        effects.push(Effect::Focus(if entered { Focus::Enter } else { Focus::Follow }));
    }

    /// Does this part's share of an alarm, and returns its timer unless the alarm is stale.
    pub fn ring(&mut self, alarm: Alarm, effects: &mut Effects) -> Option<Timer> {
        let timer = Some(alarm.timer).filter(|_| self.timers.is_latest(alarm))?;
        match timer {
            Timer::Settle => self.is_settling = false,
            Timer::Paw => self.is_pointing = true,
            Timer::Scan => {
                effects.push(Effect::Focus(Focus::Next));
                self.set(Timer::Scan, self.scan_ms, effects);
            }
            Timer::Step | Timer::Pause | Timer::Prompt | Timer::Minute | Timer::Lesson => {}
        }
        Some(timer)
    }
}
