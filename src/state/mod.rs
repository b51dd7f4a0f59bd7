//! The reducer's root. It hands each action to the screen or to a shared part, and returns what
//! must happen outside as [`Effect`](crate::parts::Effect)s, so whole games run in native tests.

mod browser_settings;
mod decor;
mod games;
mod routes;
mod screen;
mod start;
mod taps;
#[cfg(test)]
pub mod tests;
mod view;

pub use screen::Screen;
pub use taps::Tap;
pub use view::Senders;

use std::mem::{discriminant, take};

use carrot_game::{Cue, Save, Session, Wait};

use crate::input::PAUSE_MS;
use crate::lesson::Lesson;
use crate::narration::{Rank, Speech, Subject};
use crate::parts::{
    Command, DialogRequest, Effect, Effects, News, Parts, Request, Situation, Timer,
};
use crate::settings::Motion;

pub enum Action {
    News(News),
    Tap(Tap),
}

impl Action {
    /// Whether it only makes a sound, so that the page need not be drawn again.
    pub fn is_only_heard(&self) -> bool {
        matches!(self, Self::Tap(Tap::Request(Request::Poke(_) | Request::Count(_))))
    }
}

pub struct State {
    pub screen: Screen,
    pub parts: Parts,
}

impl State {
    /// Applies an action, and returns what must now happen outside, in order.
    pub fn reduce(&mut self, action: Action) -> Effects {
        let was_tapped = matches!(action, Action::Tap(_) | Action::News(News::Key(_)));
        match action {
            Action::News(news) => self.hear(news),
            Action::Tap(tap) => self.tap(tap),
        }
        self.finish(was_tapped)
    }

    /// What the session on the board is waiting for; `None` if there is none, or it is paused.
    pub fn wait(&self) -> Option<Wait> {
        let session = self.screen.session().filter(|_| !self.parts.is_paused())?;
        Some(session.wait(self.parts.settings().options()))
    }

    /// The game that is in storage, whether it is on the board or not.
    pub fn stored_game(&self) -> Option<&Save> {
        match &self.screen {
            Screen::Game(game) => Some(game.save()),
            _ => self.parts.games.last.as_ref(),
        }
    }

    /// The pages of "how to play" for what is on the board, or else for the next game.
    pub fn book(&self) -> Vec<Lesson> {
        let (table, own) = (self.parts.table(), self.parts.children.child().board());
        let next = || Some(table.setup().ok()?.with_surprises(table.board.lay_out(0, own)));
        let setup = self.screen.session().map(|session| session.scene().setup).or_else(next);
        setup.map(|setup| Lesson::book(setup.rules(), setup.surprises())).unwrap_or_default()
    }

    fn hear(&mut self, news: News) {
        let parts = &mut self.parts;
        match news {
            // With motion off a program may be playing, as fast as it can.
            News::Press(..) if parts.settings().motion == Motion::Off => {}
            News::Press(press, now_ms) => {
                parts.taps.press(press, now_ms);
                parts.pacing.set(Timer::Pause, Some(PAUSE_MS), &mut parts.effects);
            }
            News::Key(request) => self.tap(Tap::Request(request)),
            News::Alarm(alarm) => {
                if let Some(timer) = parts.pacing.ring(alarm, &mut parts.effects) {
                    self.ring(timer);
                }
            }
            News::Back => self.go_back(),
            News::Device(news) => parts.device.hear(news),
            News::Host(news) => match parts.host.hear(news, &mut parts.effects) {
                Some(Command::Start) => self.begin_at_table(),
                Some(Command::Help) if parts.dialogs.top().is_none() => {
                    self.dialog(DialogRequest::HowToPlay { page: 0 });
                }
                _ => {}
            },
            News::Storage(news) => parts.storage.hear(news),
            News::Pack(pack) => parts.packs.receive(pack),
            News::Seed(seed) => parts.seed = seed,
            News::Today(day) => parts.clock.today = Some(day),
            News::StoredShelf(text) => {
                parts.games.adopt_shelf(text, parts.seed, &mut parts.effects)
            }
            News::StoredGame(text) => self.adopt_game(text),
            News::StoredSettings(text) => parts.preferences.adopt(&text),
            News::StoredProgress(text) => self.adopt_progress(text),
            News::Fragment(fragment) => self.open_link(fragment, String::new()),
        }
    }

    fn ring(&mut self, timer: Timer) {
        let (parts, session) = (&mut self.parts, self.screen.session());
        let turn_is_ending = session.is_some_and(|it| it.phase().is_last_step());
        let would_be_cut = parts.narrator.lesson().is_some_and(|(lesson, _)| !lesson.is_goal());
        match timer {
            // A lesson is heard out before the next turn begins.
            Timer::Step if turn_is_ending && would_be_cut => parts.pacing.is_held = true,
            Timer::Step => self.drive(|session| session.tick()),
            Timer::Lesson => {
                parts.narrator.end_lesson();
                if parts.pacing.is_held {
                    self.drive(|session| session.tick());
                }
            }
            Timer::Pause => parts.taps.pause(),
            Timer::Minute => parts.count_minute(),
            Timer::Prompt => {
                if let Some(label) = self.screen.prompt(parts.settings().options()) {
                    let speech = Speech::new(parts.language().label(label).into(), Rank::Aside);
                    parts.effects.push(Effect::Say(speech.about(Subject::Advice)));
                }
            }
            Timer::Settle | Timer::Paw | Timer::Scan => {}
        }
    }

    /// Lets the session on the board do something, tells what it did, and lets its screen follow.
    fn drive(&mut self, act: impl FnOnce(&mut dyn Session) -> Vec<Cue>) {
        let cues = self.screen.session_mut().map(act).unwrap_or_default();
        if let Some(cast) = self.screen.cast(&self.parts) {
            self.parts.tell(&cues, &cast);
        }
        let route = self.screen.follow(&cues, &mut self.parts);
        self.go(route);
    }

    /// Brings all that follows from the state up to date, and hands over the effects.
    fn finish(&mut self, was_tapped: bool) -> Effects {
        while self.parts.settings().motion == Motion::Off
            && matches!(self.wait(), Some(Wait::Show(_)))
        {
            self.drive(|session| session.tick());
        }
        self.parts.clock.was_touched |= was_tapped;
        self.keep_bedtime();
        self.request_packs();
        if let Screen::Garden(garden) = &mut self.screen {
            garden.open(&mut self.parts);
        }
        let (address, settings, situation) =
            (self.address(), self.browser_settings(), self.situation());
        let Parts { preferences, pacing, device, effects, address: shown, .. } = &mut self.parts;
        if address != *shown {
            effects.push(Effect::SetAddress(address.clone()));
            *shown = address;
        }
        device.configure(settings, effects);
        pacing.follow(situation, was_tapped, preferences.settings(), effects);
        without_outdated(take(effects))
    }

    fn situation(&self) -> Situation {
        let (parts, dialog) = (&self.parts, self.parts.dialogs.top());
        Situation {
            dialog: dialog.map(discriminant),
            wait: self.wait(),
            is_paused: parts.is_paused(),
            paw_ms: self.screen.paw_ms(),
            can_scan: !dialog.is_some_and(|it| it.is_for_adults()) && !parts.is_suspended(),
            lesson: parts
                .narrator
                .lesson()
                .filter(|_| !parts.is_paused())
                .map(|(lesson, _)| lesson),
        }
    }
}

/// Where several steps were taken at once, only the last is sounded and saved.
fn without_outdated(effects: Effects) -> Effects {
    let mut kept: Effects = Vec::new();
    for effect in effects {
        if matches!(effect, Effect::Sound(_) | Effect::SaveGame(_)) {
            kept.retain(|earlier| discriminant(earlier) != discriminant(&effect));
        }
        kept.push(effect);
    }
    kept
}
