//! `localStorage`, which may be blocked, full, or written by another tab at any time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::Callback;

use super::{listen, window};
use crate::state::settings::{Pairs, with_changes};
use crate::state::{Action, Start, StorageFault};

const GAME: &str = "carrot-valley:game";
const SETTINGS: &str = "carrot-valley:settings";
/// Followed by a number from 1.
const SET_ASIDE: &str = "carrot-valley:set-aside:";

#[derive(Clone)]
pub struct Storage(Rc<Inner>);

struct Inner {
    /// `None` where it is blocked.
    local: Option<web_sys::Storage>,
    send: Callback<Action>,
    /// The stored game as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    /// A stored game that could be neither opened nor copied, and so must not be overwritten.
    precious: RefCell<Option<String>>,
    fault: Cell<Option<StorageFault>>,
}

impl Storage {
    pub fn open(send: &Callback<Action>) -> Self {
        let storage = Self(Rc::new(Inner {
            local: window().local_storage().ok().flatten(),
            send: send.clone(),
            seen: RefCell::default(),
            precious: RefCell::default(),
            fault: Default::default(),
        }));
        let watcher = storage.clone();
        listen(&window(), "storage", Box::new(move |_| _ = watcher.catch_up()));
        storage
    }

    pub fn load(&self, start: &mut Start) {
        start.game = self.get(GAME);
        start.settings = self.get(SETTINGS);
        start.set_aside = self.all_set_aside();
        start.storage_fault = self.0.local.is_none().then_some(StorageFault::Blocked);
        self.0.seen.replace(start.game.clone());
    }

    /// Writes the game, unless another tab has moved first: then its game stands.
    pub fn save_game(&self, text: String) {
        if self.catch_up() {
            return;
        }
        let precious = self
            .0
            .precious
            .take()
            .filter(|precious| self.0.seen.borrow().as_ref() == Some(precious));
        if let Some(precious) = precious {
            self.set_aside(&precious);
        }
        if self.0.precious.borrow().is_none() && self.set(GAME, &text) {
            self.0.seen.replace(Some(text));
        }
    }

    pub fn save_settings(&self, changes: Pairs) {
        self.set(SETTINGS, &with_changes(self.get(SETTINGS).as_deref(), changes));
    }

    pub fn set_aside(&self, text: &str) {
        let kept = self.all_set_aside();
        if !kept.iter().any(|kept| kept == text)
            && !self.set(&format!("{SET_ASIDE}{}", kept.len() + 1), text)
        {
            self.0.precious.replace(Some(text.into()));
        }
    }

    /// Tells the reducer of a stored game that this tab has not seen; `true` if there was one.
    fn catch_up(&self) -> bool {
        let news = self.get(GAME).filter(|stored| self.0.seen.borrow().as_ref() != Some(stored));
        let Some(text) = news else { return false };
        self.0.seen.replace(Some(text.clone()));
        self.0.send.emit(Action::Stored(text));
        true
    }

    fn all_set_aside(&self) -> Vec<String> {
        (1usize..).map_while(|number| self.get(&format!("{SET_ASIDE}{number}"))).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.local.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let fault = match &self.0.local {
            Some(local) => local.set_item(key, text).err().map(|_| StorageFault::Full),
            None => Some(StorageFault::Blocked),
        };
        // A short setting may fit where the game does not, so only the game clears a fault.
        if (fault.is_some() || key == GAME) && self.0.fault.replace(fault) != fault {
            self.0.send.emit(Action::StorageFault(fault));
        }
        fault.is_none()
    }
}
