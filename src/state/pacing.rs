//! Time: which timers run at each moment, and what they do when they ring.

use std::mem::{Discriminant, discriminant};

use super::game::{Input, Wait};
use super::settings::{Motion, Switch};
use super::{Alarm, Ambience, Dialog, Effect, Focus, Screen, State, Tap, Timer};

/// A child's second tap must not roll for the next player, or press what has just appeared.
const GUARD_MS: u32 = 300;
const IDLE_MS: u32 = 7000;
const SCAN_MS: u32 = 1600;

#[derive(Default)]
pub struct Pacing {
    /// Whether taps are being ignored.
    pub guarded: bool,
    /// Whether the guard began with a new screen or dialog, and so covers every control.
    entered: bool,
    /// Whether the paw shows what to touch.
    pub pointing: bool,
    /// Counts the steps of all games, so that no two moments are alike.
    pub step: u32,
    alarms: [u32; Timer::COUNT],
}

impl Pacing {
    pub(super) fn ignores(&self, tap: &Tap) -> bool {
        self.guarded
            && match tap {
                // A slider sends many in a row.
                Tap::Game(Input::Seek(_)) => false,
                Tap::Game(_) | Tap::Again => true,
                _ => self.entered,
            }
    }
}

/// What is compared before and after an action, to see which timers must start afresh.
#[derive(PartialEq)]
pub(super) struct Moment {
    layer: (Discriminant<Screen>, Option<Discriminant<Dialog>>),
    step: u32,
    paused: bool,
    ambience: Ambience,
}

impl State {
    /// What the game on the board is waiting for; `None` if there is none, or it is paused.
    pub fn wait(&self) -> Option<Wait> {
        self.shown().filter(|_| !self.is_paused()).map(|game| game.wait(&self.settings))
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            layer: (discriminant(&self.screen), self.dialog.as_ref().map(discriminant)),
            step: self.pacing.step,
            paused: self.is_paused(),
            ambience: self.ambience(),
        }
    }

    /// Finishes an action: sets the timers for the new moment, and hands over the effects.
    pub(super) fn settle(&mut self, before: Option<Moment>, tapped: bool) -> Vec<Effect> {
        let instant = self.settings.motion == Motion::Off;
        while instant && matches!(self.wait(), Some(Wait::Show(_))) {
            self.drive(|game, _| game.tick());
        }
        let now = self.moment();
        let before = before.as_ref();
        if before.map(|before| before.ambience) != Some(now.ambience) {
            self.effects.insert(0, Effect::Ambience(now.ambience));
        }
        if before.is_some_and(|before| before.paused != now.paused) {
            self.time_lesson();
        }
        let entered = before.map(|before| before.layer) != Some(now.layer);
        if entered
            || before.map(|before| (before.step, before.paused)) != Some((now.step, now.paused))
        {
            let waits_for_person = !matches!(self.wait(), Some(Wait::Show(_) | Wait::Think(_)));
            if !instant && before.is_some() && (tapped || waits_for_person) {
                self.pacing.entered = entered || (self.pacing.guarded && self.pacing.entered);
                self.pacing.guarded = true;
                self.set(Timer::Guard, Some(GUARD_MS));
            }
            self.restart_timers(waits_for_person);
            self.effects.push(Effect::Focus(if entered { Focus::Enter } else { Focus::Follow }));
        }
        self.take_effects()
    }

    fn restart_timers(&mut self, waits_for_person: bool) {
        let step = match self.wait() {
            Some(Wait::Show(ms) | Wait::Think(ms)) => Some(self.settings.paced(ms)),
            _ => None,
        };
        self.set(Timer::Step, step);
        self.pacing.pointing = false;
        let points = waits_for_person && !self.is_paused() && self.settings.is_on(Switch::Guides);
        self.set(Timer::Idle, points.then_some(IDLE_MS));
        self.set(Timer::Scan, self.scan_ms().filter(|_| waits_for_person));
    }

    /// How long the highlight rests on a control. It leaves the adults' pages alone.
    fn scan_ms(&self) -> Option<u32> {
        let for_adults = matches!(self.dialog, Some(Dialog::Gate { .. } | Dialog::Adults));
        let scans = self.settings.is_on(Switch::Scan) && !for_adults && !self.is_asleep();
        scans.then(|| self.settings.speed.scale(SCAN_MS))
    }

    /// Cancels a timer, and starts it anew if given a time.
    pub(super) fn set(&mut self, timer: Timer, ms: Option<u32>) {
        let id = &mut self.pacing.alarms[timer as usize];
        *id = id.wrapping_add(1);
        self.effects.extend(ms.map(|ms| Effect::Wake(Alarm { timer, id: *id }, ms)));
    }

    pub(super) fn ring(&mut self, Alarm { timer, id }: Alarm) {
        if id != self.pacing.alarms[timer as usize] {
            return;
        }
        match timer {
            Timer::Step => self.drive(|game, _| game.tick()),
            Timer::Guard => self.pacing.guarded = false,
            Timer::Idle => {
                self.pacing.pointing = true;
                self.prompt();
            }
            Timer::Scan => {
                self.effects.push(Effect::Focus(Focus::Next));
                self.set(Timer::Scan, self.scan_ms());
            }
            Timer::Lesson => self.narration.lesson = None,
        }
    }

    /// Where several steps were taken at once, only the last is heard and saved.
    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects: Vec<Effect> = Vec::new();
        for effect in std::mem::take(&mut self.effects) {
            if matches!(effect, Effect::Sound(_) | Effect::Say(_) | Effect::SaveGame(_)) {
                effects.retain(|earlier| discriminant(earlier) != discriminant(&effect));
            }
            effects.push(effect);
        }
        effects
    }
}
