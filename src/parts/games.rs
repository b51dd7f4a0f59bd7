//! The games in storage: the one last on the board, and those that wait for other children.

use carrot_game::Save;
use carrot_rules::reading::Field;
use carrot_trail::Progress;

use super::effect::{Effect, Effects};

/// Twice as many as there can be children. Past this the oldest goes.
const MOST_SHELVED: usize = 8;

#[derive(Default)]
pub struct Games {
    /// The stored game, finished or not, unless it is on the board.
    pub last: Option<Save>,
    /// Unfinished games whose place another has taken, oldest first.
    shelf: Vec<Save>,
}

/// Whether the child who is playing sits in a game, or no child of this device does.
pub fn is_hers(save: &Save, progress: &Progress) -> bool {
    save.children().any(|id| id == progress.playing())
        || save.children().all(|id| progress.get(id).is_none())
}

impl Games {
    /// The latest game that the child who is playing has left before its winner was shown.
    pub fn waiting(&self, progress: &Progress) -> Option<&Save> {
        self.all().find(|save| !save.is_finished() && is_hers(save, progress))
    }

    /// This device's own copy of a game.
    pub fn copy_of(&self, game: &Save) -> Option<&Save> {
        self.all().find(|save| save.is_same_game(game))
    }

    fn all(&self) -> impl Iterator<Item = &Save> {
        let is_stale =
            |save: &&Save| self.last.as_ref().is_some_and(|last| last.is_same_game(save));
        self.last.iter().chain(self.shelf.iter().rev().filter(move |save| !is_stale(save)))
    }

    /// Keeps a game for later, unless it is finished.
    pub fn shelve(&mut self, game: Save, effects: &mut Effects) {
        self.edit(effects, |shelf| {
            shelf.retain(|save| !save.is_same_game(&game));
            shelf.extend((!game.is_finished()).then_some(game));
            shelf.drain(..shelf.len().saturating_sub(MOST_SHELVED));
        });
    }

    pub fn discard(&mut self, game: &Save, effects: &mut Effects) {
        self.last.take_if(|last| last.is_same_game(game));
        self.edit(effects, |shelf| shelf.retain(|save| !save.is_same_game(game)));
    }

    /// Takes over the shelf that is in storage. What cannot be read of it is set aside.
    pub fn adopt_shelf(&mut self, text: String, seed: u64, effects: &mut Effects) {
        let games = Field::of(&text).items();
        let read = |game: &Field| Save::read(&game.parse::<String>()?, seed).ok();
        self.shelf = games.iter().flatten().filter_map(read).collect();
        if games.is_none_or(|games| games.len() != self.shelf.len()) {
            effects.push(Effect::SetAside(text));
            self.store(effects);
        }
    }

    fn edit(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Vec<Save>)) {
        let before = self.shelf.clone();
        change(&mut self.shelf);
        if self.shelf != before {
            self.store(effects);
        }
    }

    fn store(&self, effects: &mut Effects) {
        let games: Vec<_> = self.shelf.iter().map(Save::to_json).collect();
        effects.push(Effect::SaveShelf(serde_json::to_string(&games).unwrap_or_default()));
    }
}
