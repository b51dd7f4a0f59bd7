//! Saves that could not be opened, each under a numbered key with its date under another.

use web_sys::Storage;

use crate::parts::SetAside;

const SAVE: &str = "carrot-valley:set-aside:";
const DATE: &str = "carrot-valley:set-aside-date:";

pub fn all(storage: &Storage) -> Vec<SetAside> {
    (1..).map_while(|number| read(storage, number)).collect()
}

/// `false` if there is no room.
pub fn add(storage: &Storage, text: &str) -> bool {
    let saves = all(storage);
    let save = SetAside { text: text.into(), date: Some(today()) };
    saves.iter().any(|save| save.text == text) || write(storage, saves.len() + 1, &save)
}

/// The last takes the place of the one that goes, so that the numbers have no gap.
pub fn remove(storage: &Storage, text: &str) {
    let saves = all(storage);
    let index = saves.iter().position(|save| save.text == text);
    if let Some((index, last)) = index.zip(saves.last()) {
        erase(storage, index + 1);
        erase(storage, saves.len());
        if index + 1 < saves.len() {
            write(storage, index + 1, last);
        }
    }
}

fn read(storage: &Storage, number: usize) -> Option<SetAside> {
    let get = |key| storage.get_item(&format!("{key}{number}")).ok().flatten();
    Some(SetAside { text: get(SAVE)?, date: get(DATE) })
}

fn write(storage: &Storage, number: usize, save: &SetAside) -> bool {
    let is_written = storage.set_item(&format!("{SAVE}{number}"), &save.text).is_ok();
    if let Some(date) = save.date.as_ref().filter(|_| is_written) {
        _ = storage.set_item(&format!("{DATE}{number}"), date);
    }
    is_written
}

fn erase(storage: &Storage, number: usize) {
    for key in [SAVE, DATE] {
        _ = storage.remove_item(&format!("{key}{number}"));
    }
}

fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
