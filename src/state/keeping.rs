//! Keeping games: in storage, and on their way in from a file or a link.

use super::game::Game;
use super::save::{Refusal, Save, link};
use super::{Dialog, Effect, Screen, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
}

/// A message for an adult. It never stands in the way of play.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The stored game could not be opened.
    SetAside(Refusal),
    /// A file or a link could not be opened.
    Refused(Refusal),
}

impl State {
    /// The game that a file or a link would carry: the one on the board, or else the saved one.
    pub fn carried(&self) -> Option<&Game> {
        self.shown().or(self.game.as_ref())
    }

    /// There is none to a page on disk: it would open nowhere else, and would show the folders.
    pub fn link(&self) -> Option<String> {
        let address = &self.abilities.address;
        let game = self.carried().filter(|_| address.starts_with("http"))?;
        Some(format!("{address}#{}", link::write(&game.whole())))
    }

    pub(super) fn save_game(&mut self) {
        self.effects.extend(self.game.as_ref().map(|game| Effect::SaveGame(game.save.to_json())));
    }

    /// Takes over what is in storage: at the start, or when another tab has written it.
    pub(super) fn adopt(&mut self, text: String) {
        // A record without dice takes the seed in hand, and the next game must not have the same.
        self.effects.push(Effect::DrawSeed);
        match Save::read(text.as_bytes(), self.seed) {
            Ok(save) => match self.screen {
                Screen::Game => self.seat(save),
                Screen::Home if !save.record.position().is_over() => self.seat(save),
                Screen::Home | Screen::Replay(_) => self.game = Some(Game::new(save)),
            },
            Err(refusal) => {
                self.notice = Some(Notice::SetAside(refusal));
                if !self.set_aside.contains(&text) {
                    self.set_aside.push(text.clone());
                }
                self.effects.push(Effect::SetAside(text));
            }
        }
    }

    pub(super) fn open_link(&mut self, fragment: &str) {
        if let Some(opened) = link::read(fragment) {
            self.effects.push(Effect::ClearFragment);
            self.open(opened);
        }
    }

    /// Opens a game that was carried here, asking first if it would replace one in progress.
    pub(super) fn open(&mut self, opened: Result<Save, Refusal>) {
        self.notice = None;
        match opened {
            Err(refusal) => self.notice = Some(Notice::Refused(refusal)),
            Ok(save) if save.record.position().is_over() => {
                self.dialog = None;
                self.show(Screen::Replay(Box::new(Game::replay(save))));
            }
            Ok(save) if self.in_progress().is_some() => {
                self.dialog = Some(Dialog::Replace(Box::new(save)))
            }
            Ok(save) => self.begin(save),
        }
    }
}
