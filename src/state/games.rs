//! The ways by which a game comes onto the board, and what becomes of the one that was there.

use carrot_game::{Game, Replay, Save};

use super::{Screen, State};
use crate::parts::{Dialog, Effect, Notice, Route, is_hers};

impl State {
    fn on_board(&self) -> Option<&Save> {
        if let Screen::Game(game) = &self.screen { Some(game.save()) } else { None }
    }

    /// The game that a new one would replace.
    pub(super) fn unfinished_game(&self) -> Option<&Save> {
        match self.on_board() {
            Some(save) => Some(save).filter(|save| !save.is_finished()),
            None => self.parts.waiting_game(),
        }
    }

    /// A child who plays alone with the computer makes the first move of her first game.
    pub(super) fn begin_at_table(&mut self) {
        let newcomer = self.parts.table().only_person().filter(|_| self.stored_game().is_none());
        let game = self.parts.new_game(newcomer);
        self.go(game.map(Route::Begin));
    }

    /// A game from elsewhere.
    pub(super) fn open_game(&mut self, mut save: Box<Save>) {
        self.parts.claim(&mut save, self.on_board());
        if save.record.position().is_over() {
            self.show(Screen::Replay(Replay::new(*save, 0).into()));
        } else if self.unfinished_game().is_some() {
            self.parts.dialogs.notices.clear();
            self.parts.dialogs.open(Dialog::Replace(save));
        } else {
            self.begin_game(*save);
        }
    }

    pub(super) fn begin_game(&mut self, save: Save) {
        let replaced = self.unfinished_game().cloned();
        if let Some(replaced) = &replaced {
            self.parts.games.discard(replaced, &mut self.parts.effects);
        }
        self.put_on_board(save, true);
    }

    /// Another child's game goes on the shelf first, because this one takes its place in storage.
    pub(super) fn put_on_board(&mut self, save: Save, is_new: bool) {
        let parts = &mut self.parts;
        let last = parts.games.last.take();
        let is_stored = !is_new && last.as_ref() == Some(&save);
        if let Some(other) = last.filter(|last| !last.is_same_game(&save)) {
            parts.games.shelve(other, &mut parts.effects);
        }
        if !is_stored {
            parts.effects.push(Effect::SaveGame(save.to_json()));
            parts.games.discard(&save, &mut parts.effects);
        }
        self.show(Screen::Game(Game::new(save).into()));
    }

    /// Takes over the game that is in storage: at the start, or when another tab has written it.
    pub(super) fn adopt_game(&mut self, text: String) {
        let mut save = match Save::read(&text, self.parts.take_seed()) {
            Ok(save) => save,
            Err(error) => {
                self.parts.dialogs.notify(Notice::SetAside(error));
                return self.parts.effects.push(Effect::SetAside(text));
            }
        };
        self.parts.claim(&mut save, self.on_board());
        let parts = &mut self.parts;
        let is_hers = is_hers(&save, parts.children.progress());
        match &self.screen {
            // Another child plays in another tab. Each tab keeps its game, and both are stored.
            Screen::Game(game) if !is_hers && !game.save().is_same_game(&save) => {
                parts.games.shelve(save, &mut parts.effects);
                parts.games.shelve(game.save().clone(), &mut parts.effects);
            }
            Screen::Game(_) => {
                self.screen = Screen::Game(Game::new(save).into());
                self.begin_telling();
            }
            Screen::Home if !save.is_finished() && (is_hers || parts.clock.today.is_none()) => {
                self.enter(Screen::Game(Game::new(save).into()));
            }
            _ => parts.games.last = Some(save),
        }
    }

    /// Changes what her game holds besides its record and its dice: the one on the board, or else
    /// the one that waits for her, or else the last.
    pub(super) fn annotate(&mut self, edit: impl FnOnce(&mut Save)) {
        let hers = self.on_board().or(self.parts.waiting_game());
        let last = self.stored_game().filter(|save| is_hers(save, self.parts.children.progress()));
        let Some(before) = hers.or(last).cloned() else { return };
        let mut save = before.clone();
        edit(&mut save);
        if save == before {
            return;
        }
        let (parts, text) = (&mut self.parts, save.to_json());
        match (&mut self.screen, &mut parts.games.last) {
            (Screen::Game(game), _) => game.annotate(|old| *old = save),
            (_, Some(last)) if *last == before => *last = save,
            _ => return parts.games.shelve(save, &mut parts.effects),
        }
        parts.effects.push(Effect::SaveGame(text));
    }
}
