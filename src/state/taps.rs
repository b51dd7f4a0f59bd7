//! What each tap does. One that does not fit the moment is ignored.

use super::game::{Game, Input, Phase, Wait};
use super::settings::{Change, Switch};
use super::{Dialog, Effect, Lesson, Question, Screen, Sound, State, Tap};

impl State {
    pub(super) fn tap(&mut self, tap: Tap) {
        let is_mute = matches!(tap, Tap::Change(Change::Switch(Switch::Sound, _)));
        if !is_mute && (self.host.paused || self.pacing.ignores(&tap)) {
            return;
        }
        if !matches!(tap, Tap::Game(_)) {
            self.effects.push(Effect::Sound(Sound::Tap));
        }
        match (tap, &self.dialog) {
            (Tap::Play, None) if matches!(self.screen, Screen::Home) => self.begin_at_table(),
            (Tap::Again, None) => self.again(),
            (Tap::Game(input), None) => self.play(input),
            (Tap::Change(change), _) => self.change(change),
            (Tap::Describe, _) => self.describe(),
            (Tap::Menu, None) if self.shown().is_some() => self.dialog = Some(Dialog::Menu),
            (Tap::Leave, _) => self.leave(),
            (Tap::Return, Some(Dialog::Adults)) if self.game.is_some() => {
                self.dialog = None;
                self.show(Screen::Game);
            }
            (Tap::HowToPlay(lesson), _) => self.explain(lesson),
            (Tap::Chair(chair), None) => self.dialog = Some(Dialog::Chair(chair)),
            (Tap::Gate, _) => self.ask(false),
            (Tap::Answer(answer), Some(Dialog::Gate { question, .. })) => {
                if question.is_answered_by(&answer) {
                    self.dialog = Some(Dialog::Adults);
                } else {
                    self.ask(true);
                }
            }
            (Tap::Replace, Some(Dialog::Replace(save))) => self.begin((**save).clone()),
            (Tap::Close, _) => self.dialog = None,
            (Tap::DismissNotice, _) => self.notice = None,
            (Tap::Replay, Some(Dialog::Adults)) => {
                if let Some(game) = self.game.as_ref().filter(|game| game.position().is_over()) {
                    self.open(Ok(game.save.clone()));
                }
            }
            (Tap::Export, _) => self
                .effects
                .extend(self.carried().map(|game| Effect::Download(game.whole().to_json()))),
            (Tap::ExportSetAside(index), _) => {
                self.effects.extend(self.set_aside.get(index).cloned().map(Effect::Download));
            }
            (Tap::CopyLink, _) => self.effects.extend(self.link().map(Effect::Copy)),
            (Tap::Print, _) => self.effects.push(Effect::Print),
            (Tap::Install, _) => self.effects.push(Effect::Install),
            (Tap::Fullscreen, _) => self.effects.push(Effect::ToggleFullscreen),
            _ => {}
        }
    }

    fn play(&mut self, input: Input) {
        if input == Input::Hurry && self.wait() == Some(Wait::Person) {
            // Nothing is moving, so the tap was a guess: answer it by showing what to touch.
            self.pacing.pointing = true;
            self.effects.push(Effect::Sound(Sound::Tap));
        }
        self.drive(|game, settings| game.input(input, settings));
    }

    /// Opens "how to play" at a lesson, and reads it out.
    pub(super) fn explain(&mut self, lesson: Lesson) {
        self.dialog = Some(Dialog::HowToPlay(lesson));
        self.say(lesson.label());
    }

    fn again(&mut self) {
        let Some(Game { phase: Phase::Over, save, .. }) = self.shown() else {
            return;
        };
        if self.table_changed {
            self.begin_at_table();
        } else if let (Screen::Game, Ok(save)) = (&self.screen, save.rematch(self.seed)) {
            self.begin(save);
        }
    }

    /// Leaves a replay for the game that it covered, or a game for the first screen.
    fn leave(&mut self) {
        let covered = matches!(self.screen, Screen::Replay(_)) && self.in_progress().is_some();
        self.dialog = None;
        self.show(if covered { Screen::Game } else { Screen::Home });
    }

    fn ask(&mut self, missed: bool) {
        self.dialog = Some(Dialog::Gate { question: Question::new(self.seed), missed });
        self.effects.push(Effect::DrawSeed);
    }

    pub(super) fn change(&mut self, change: Change) {
        let before = self.settings.table.clone();
        match change {
            Change::Switch(Switch::Sound, true) => self.host.muted = false,
            Change::Switch(Switch::Captions, _) => self.host.captions = None,
            _ => {}
        }
        self.effects.extend(self.settings.change(change).map(Effect::SaveSettings));
        if let Some(Dialog::Chair(_)) = self.dialog {
            self.dialog = None;
        }
        let table = &self.settings.table;
        if *table == before {
            return;
        }
        // Colours, names and help reach the game in progress; the rest waits for the next.
        if !table.plays_like(&before) {
            self.table_changed = true;
        } else if let Some(game) = &mut self.game {
            game.save.looks.iter_mut().for_each(|look| table.restyle(&before, look));
            self.save_game();
        }
    }
}
