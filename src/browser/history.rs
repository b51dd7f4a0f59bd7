//! The browser's history: the address, and a Back that closes what is open first.
//!
//! The first thing to open adds one entry on top of the page's own. Back from there closes whatever
//! is open, and otherwise goes on back, so leaving still takes one press. A sandboxed frame may not
//! take its host back, so there the entry is left as soon as nothing is open.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::Callback;

use super::events::{listen, window};
use super::{abilities, address};
use crate::parts::{Address, News};

/// The states of the two entries begin with these, and go on with the address's bookmark.
const LOWER: &str = "carrot-valley:page";
const UPPER: &str = "carrot-valley:dialog";

#[derive(Clone, Default)]
pub struct History(Rc<Inner>);

#[derive(Default)]
struct Inner {
    is_sandboxed: bool,
    catches_back: Cell<bool>,
    /// Whether the page has sent the browser to the other entry, and it has not arrived yet.
    is_moving: Cell<bool>,
    address: RefCell<Address>,
}

impl History {
    pub fn new(send: &Callback<News>) -> Self {
        let bookmark = entry().map(|(_, bookmark)| bookmark).unwrap_or_default();
        let address = Address {
            puzzle: address::parameter("puzzle"),
            fragment: address::fragment(),
            bookmark,
        }
        .into();
        let is_sandboxed = abilities::sandbox().is_some();
        let history = Self(Rc::new(Inner { is_sandboxed, address, ..Inner::default() }));
        let (listener, sender) = (history.clone(), send.clone());
        listen(&window(), "hashchange", move |_| listener.hear_fragment(&sender));
        let (listener, sender) = (history.clone(), send.clone());
        listen(&window(), "popstate", move |_| _ = listener.arrive(&sender));
        history
    }

    pub fn address(&self) -> Address {
        self.0.address.borrow().clone()
    }

    pub fn set_address(&self, address: Address) {
        self.0.address.replace(address);
        _ = self.write(entry().map_or(LOWER, |(level, _)| level));
    }

    pub fn catch_back(&self, catches: bool) {
        self.0.catches_back.set(catches);
        _ = self.settle();
    }

    /// Goes to the entry that is needed now.
    fn settle(&self) -> Result<(), JsValue> {
        let is_upper = entry().is_some_and(|(level, _)| level == UPPER);
        match (self.0.catches_back.get(), is_upper) {
            _ if self.0.is_moving.get() => Ok(()),
            (true, false) => {
                self.write(LOWER)?;
                window().history()?.push_state(&self.state(UPPER), "")
            }
            (false, true) if self.0.is_sandboxed => {
                self.0.is_moving.set(true);
                window().history()?.back()
            }
            _ => Ok(()),
        }
    }

    /// A step between the two entries can also change the fragment, but only to the known one.
    fn hear_fragment(&self, send: &Callback<News>) {
        let fragment = address::fragment();
        if std::mem::replace(&mut self.0.address.borrow_mut().fragment, fragment.clone())
            != fragment
        {
            send.emit(News::Fragment(fragment));
        }
    }

    fn arrive(&self, send: &Callback<News>) -> Result<(), JsValue> {
        let was_sent = self.0.is_moving.replace(false);
        let Some((level, _)) = entry() else { return Ok(()) };
        // This entry may hold a link or a puzzle that has been dealt with since.
        self.write(level)?;
        if was_sent || level == UPPER {
            self.settle()
        } else if self.0.catches_back.get() {
            send.emit(News::Back);
            // Chrome's Back button skips a page that adds an entry after Back without a new tap.
            self.0.is_moving.set(true);
            window().history()?.forward()
        } else {
            window().history()?.back()
        }
    }

    fn state(&self, level: &str) -> JsValue {
        format!("{level}{}", self.0.address.borrow().bookmark).into()
    }

    fn write(&self, level: &str) -> Result<(), JsValue> {
        let url = address::with(&self.0.address.borrow())?;
        window().history()?.replace_state_with_url(&self.state(level), "", Some(&url))
    }
}

/// Which of the two entries the browser is at, and its bookmark.
fn entry() -> Option<(&'static str, String)> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    [LOWER, UPPER].into_iter().find_map(|level| Some((level, state.strip_prefix(level)?.into())))
}
