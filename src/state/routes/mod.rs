//! Hands each action to the part that owns it, and what comes of it to the next part.

mod journey;
mod opening;
mod story;
mod taps;

use std::mem::discriminant;

use carrot_game::{Cue, PuzzleSitting, Sitting, Wait};

use super::action::Action;
use super::effect::{Effect, Effects, Pack, Timer};
use super::host::Command;
use super::navigation::{Dialog, DialogRequest, Screen};
use super::root::State;
use crate::narration::Cast;
use crate::settings::{Change, Motion};

impl State {
    /// Applies an action, and returns what must now happen outside, in order.
    pub fn reduce(&mut self, action: Action) -> Effects {
        let was_tapped = matches!(action, Action::Tap(_));
        let mut router = Router { state: self, effects: Vec::new() };
        router.route(action);
        if was_tapped {
            router.request_packs();
        }
        router.finish(was_tapped)
    }
}

/// One action on its way through the parts, with the effects that it has asked for so far.
pub(super) struct Router<'a> {
    pub state: &'a mut State,
    pub effects: Effects,
}

impl Router<'_> {
    fn route(&mut self, action: Action) {
        let Self { state, effects } = self;
        match action {
            Action::Touch(point) => state.pacing.touch(point, effects),
            Action::Tap(tap) => self.tap(tap),
            Action::Alarm(alarm) => match state.pacing.ring(alarm, effects) {
                Some(Timer::Step) => self.tick(),
                Some(Timer::Lesson) => state.narrator.end_lesson(),
                Some(Timer::Idle) => {
                    if let Some(sitting) = state.sitting() {
                        state.narrator.prompt(sitting, state.settings(), effects);
                    }
                }
                _ => {}
            },
            Action::Back if state.navigation.dialog().is_some() => state.navigation.close(),
            Action::Back => self.go_back(),
            Action::Device(news) => state.device.hear(news),
            Action::Host(news) => match state.host.hear(news, effects) {
                Some(Command::Start) => self.begin_at_table(),
                Some(Command::Help) if state.navigation.dialog().is_none() => {
                    self.dialog(DialogRequest::HowToPlay { page: 0 });
                }
                _ => {}
            },
            Action::Storage(news) => state.storage.hear(news),
            Action::Pack { pack, has_arrived } => state.packs.hear(pack, has_arrived),
            Action::Seed(seed) => state.seed.0 = seed,
            Action::StoredGame(text) => self.adopt(text),
            Action::StoredSettings(text) => state.preferences.adopt(&text),
            Action::StoredProgress(text) => self.adopt_progress(text),
            Action::File(text) => self.open_file(&text),
            Action::Fragment(fragment) => self.open_link(fragment),
        }
    }

    fn tick(&mut self) {
        self.drive(Sitting::tick);
        self.drive_puzzle(PuzzleSitting::tick);
    }

    /// Only a tap and the start ask, so that a pack which has failed is not asked for without end.
    pub fn request_packs(&mut self) {
        for pack in self.state.wanted_packs() {
            self.state.packs.request(pack, &mut self.effects);
        }
    }

    /// Lets the sitting on the board do something, and tells what it did.
    fn drive(&mut self, act: impl FnOnce(&mut Sitting) -> Vec<Cue>) {
        let Self { state, effects } = self;
        if state.sitting().is_none() {
            return;
        }
        let cues = state.games.drive(act, effects);
        let Some(sitting) = state.sitting().filter(|_| !cues.is_empty()) else { return };
        let cast = Cast::of(sitting.save(), state.settings().language);
        state.pacing.note_step();
        let story_has_ended = cues.contains(&Cue::StoryEnded);
        let mut end = None;
        for cue in cues {
            let settings = state.preferences.settings();
            if let Some(lesson) = state.narrator.tell(cue, &cast, settings, effects) {
                state.preferences.change(Change::Taught(lesson), effects);
            }
            if let (Cue::Played { after }, Screen::Game) = (cue, state.navigation.screen()) {
                // Not at the feast, because the page may be left before the move has been shown.
                state.host.report_finish(&after, effects);
                end = after.is_over().then_some(after);
            }
            if matches!(cue, Cue::Played { .. } | Cue::Ended(_) | Cue::Counted(1)) {
                state.packs.request(Pack::Feast, effects);
            }
        }
        if let Some(end) = end {
            self.pay_game(&end);
        }
        if story_has_ended {
            self.finish_story();
        }
    }

    /// Brings all that follows from the state up to date, and hands over the effects.
    pub fn finish(mut self, was_tapped: bool) -> Effects {
        while self.state.settings().motion == Motion::Off
            && matches!(self.state.wait(), Some(Wait::Show(_)))
        {
            self.tick();
        }
        let Self { state, mut effects } = self;
        if !state.navigation.is_open(Dialog::Replace) {
            state.games.set_offered(None);
        }
        state.games.update_fragment(&mut effects);
        state.device.set_ambience(state.ambience(), &mut effects);
        state.pacing.follow(state.moment(), was_tapped, state.preferences.settings(), &mut effects);
        without_outdated(effects)
    }
}

/// Where several steps were taken at once, only the last is heard and saved.
fn without_outdated(effects: Effects) -> Effects {
    let mut kept: Effects = Vec::new();
    for effect in effects {
        if matches!(effect, Effect::Sound(_) | Effect::Say(_) | Effect::SaveGame(_)) {
            kept.retain(|earlier| discriminant(earlier) != discriminant(&effect));
        }
        kept.push(effect);
    }
    kept
}
