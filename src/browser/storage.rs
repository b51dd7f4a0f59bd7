//! `localStorage`, which may be blocked, full, or written by another tab at any time.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use carrot_trail::ChildId;
use yew::Callback;

use super::events::{listen, window};
use super::promises::ignore_failure;
use super::{portal, set_aside};
use crate::parts::{News, SetAside, Start, StorageFault, StorageNews};
use crate::settings::{Change, stored_after};

const GAME: &str = "carrot-valley:game";
const SHELF: &str = "carrot-valley:waiting";
/// In the tab's own storage.
const CHILD: &str = "carrot-valley:child";
const SETTINGS: &str = "carrot-valley:settings";
const PROGRESS: &str = "carrot-valley:progress";

#[derive(Clone)]
pub struct Storage(Rc<Inner>);

struct Inner {
    /// `None` where it is blocked.
    local: Option<web_sys::Storage>,
    send: Callback<News>,
    game: Entry,
    shelf: Entry,
    settings: Entry,
    progress: Entry,
    /// What could be neither opened nor copied, and so must not be overwritten.
    protected: RefCell<Vec<String>>,
    /// Those that found no room, oldest first.
    unsaved_changes: RefCell<Vec<Change>>,
    /// As the reducer was last told.
    fault: Cell<Option<StorageFault>>,
    has_asked_to_keep: Cell<bool>,
}

/// One key of the storage.
struct Entry {
    key: String,
    /// Its text as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    /// A text that found no room, and is tried again.
    unsaved: RefCell<Option<String>>,
    /// Tells the reducer of a text that another tab has written.
    news: fn(String) -> News,
}

impl Entry {
    fn new(key: &str, news: fn(String) -> News) -> Self {
        Self { key: key.into(), seen: RefCell::default(), unsaved: RefCell::default(), news }
    }
}

impl Storage {
    /// Each `slot` has a game of its own.
    pub fn open(slot: Option<String>, send: &Callback<News>) -> Self {
        let slot = slot.filter(|slot| !slot.is_empty());
        let slotted = |key: &str| slot.as_ref().map_or(key.into(), |slot| format!("{key}:{slot}"));
        let storage = Self(Rc::new(Inner {
            local: portal::find()
                .map(|it| it.storage())
                .or_else(|| window().local_storage().ok()?),
            send: send.clone(),
            game: Entry::new(&slotted(GAME), News::StoredGame),
            shelf: Entry::new(&slotted(SHELF), News::StoredShelf),
            settings: Entry::new(SETTINGS, News::StoredSettings),
            progress: Entry::new(PROGRESS, News::StoredProgress),
            protected: RefCell::default(),
            unsaved_changes: RefCell::default(),
            fault: Cell::default(),
            has_asked_to_keep: Cell::default(),
        }));
        let watcher = storage.clone();
        listen(&window(), "storage", move |_| {
            for entry in
                [&watcher.0.settings, &watcher.0.progress, &watcher.0.shelf, &watcher.0.game]
            {
                watcher.catch_up(entry);
            }
        });
        // A tab that was frozen has missed those events.
        let watcher = storage.clone();
        listen(&window(), "click", move |_| _ = watcher.catch_up(&watcher.0.settings));
        for event in ["click", "keydown", "storage", "visibilitychange", "pagehide"] {
            let writer = storage.clone();
            listen(&window(), event, move |_| writer.write_unsaved());
        }
        storage
    }

    pub fn load(&self, start: &mut Start) {
        start.game = self.unseen(&self.0.game);
        start.shelf = self.unseen(&self.0.shelf);
        start.child = tab_storage().and_then(|tab| ChildId::from_word(&tab.get_item(CHILD).ok()??));
        start.settings = self.unseen(&self.0.settings);
        start.progress = self.unseen(&self.0.progress);
        start.set_aside = self.all_set_aside();
        start.storage_fault = self.0.local.is_none().then_some(StorageFault::Blocked);
    }

    /// If another tab has moved first, its game stands.
    pub fn save_game(&self, text: String) {
        self.0.game.unsaved.replace(Some(text));
        self.write_unsaved();
    }

    pub fn save_shelf(&self, text: String) {
        self.0.shelf.unsaved.replace(Some(text));
        self.write_unsaved();
    }

    pub fn remember_child(&self, child: ChildId) {
        _ = tab_storage().map(|tab| tab.set_item(CHILD, &child.to_string()));
    }

    /// If another tab has written first, the reducer merges the two and saves again.
    pub fn save_progress(&self, text: String) {
        self.0.progress.unsaved.replace(Some(text));
        self.write_unsaved();
    }

    pub fn save_settings(&self, change: Change) {
        self.0.unsaved_changes.borrow_mut().push(change);
        self.write_unsaved();
    }

    pub fn set_aside(&self, text: &str) {
        self.0.protected.borrow_mut().retain(|protected| protected != text);
        if !self.0.local.as_ref().is_some_and(|local| set_aside::add(local, text)) {
            self.0.protected.borrow_mut().push(text.into());
        }
        self.report_set_aside();
    }

    pub fn remove_set_aside(&self, text: &str) {
        let Some(local) = &self.0.local else { return };
        set_aside::remove(local, text);
        self.0.protected.borrow_mut().retain(|protected| protected != text);
        // Or the next visit would set it aside again.
        for Entry { key, .. } in [&self.0.game, &self.0.shelf, &self.0.progress] {
            if self.get(key).as_deref() == Some(text) {
                _ = local.remove_item(key);
            }
        }
        self.report_set_aside();
        self.write_unsaved();
    }

    pub fn ask_to_keep(&self) {
        if self.0.local.is_some() && !self.0.has_asked_to_keep.replace(true) {
            // Without HTTPS there is no storage manager, and the call fails.
            window().navigator().storage().persist().iter().for_each(|it| ignore_failure(it));
        }
    }

    /// Writes all that is unsaved, the progress first, and reports whatever still is.
    fn write_unsaved(&self) {
        if self.0.local.is_none() {
            return self.0.unsaved_changes.borrow_mut().clear();
        }
        self.write(&self.0.progress);
        let is_unsaved = |entry: &Entry| entry.unsaved.borrow().is_some();
        self.write(&self.0.shelf);
        // Until the shelf is written, the game's key may hold the only copy of another child's game.
        if !is_unsaved(&self.0.shelf) {
            self.write(&self.0.game);
        }
        self.write_settings();
        let has_progress = is_unsaved(&self.0.progress);
        let is_full = has_progress
            || is_unsaved(&self.0.shelf)
            || is_unsaved(&self.0.game)
            || !self.0.unsaved_changes.borrow().is_empty();
        let fault = is_full.then_some(StorageFault::Full { has_progress });
        if self.0.fault.replace(fault) != fault {
            self.0.send.emit(News::Storage(StorageNews::Fault(fault)));
        }
    }

    fn write_settings(&self) {
        let mut changes = self.0.unsaved_changes.borrow_mut();
        if changes.is_empty() {
            return;
        }
        let stored = self.get(SETTINGS);
        let after = |text: Option<String>, change| Some(stored_after(text.as_deref(), change));
        if let Some(text) = changes.iter().fold(stored.clone(), after)
            && self.set(SETTINGS, &text)
        {
            changes.clear();
            // If this tab was behind, it stays so until it next catches up.
            if stored == *self.0.settings.seen.borrow() {
                self.0.settings.seen.replace(Some(text));
            }
        }
    }

    /// Writes, unless the key holds something that this tab has not seen or must not overwrite.
    fn write(&self, entry: &Entry) {
        let Some(text) = entry.unsaved.take().filter(|_| !self.catch_up(entry)) else { return };
        let protected = || self.get(&entry.key).filter(|it| self.0.protected.borrow().contains(it));
        // There may be room to copy it by now.
        protected().inspect(|text| self.set_aside(text));
        let is_written = protected().is_none() && self.set(&entry.key, &text);
        (if is_written { &entry.seen } else { &entry.unsaved }).replace(Some(text));
        // Firefox would put the question to the child, so there it waits for the adults' page.
        if !window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox")) {
            self.ask_to_keep();
        }
    }

    /// Tells the reducer of what another tab has written; `true` if there was something.
    fn catch_up(&self, entry: &Entry) -> bool {
        self.unseen(entry).map(|text| self.0.send.emit((entry.news)(text))).is_some()
    }

    fn unseen(&self, Entry { key, seen, unsaved, .. }: &Entry) -> Option<String> {
        let text = self.get(key).filter(|stored| seen.borrow().as_ref() != Some(stored))?;
        seen.replace(Some(text.clone()));
        unsaved.take();
        Some(text)
    }

    fn all_set_aside(&self) -> Vec<SetAside> {
        let mut saves = self.0.local.as_ref().map(set_aside::all).unwrap_or_default();
        let protected = self.0.protected.borrow().clone();
        saves.extend(protected.into_iter().map(|text| SetAside { text, date: None }));
        saves
    }

    fn report_set_aside(&self) {
        self.0.send.emit(News::Storage(StorageNews::SetAside(self.all_set_aside())));
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.local.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.local.as_ref().is_some_and(|local| local.set_item(key, text).is_ok())
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}
