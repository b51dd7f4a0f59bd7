//! The only code that touches the browser. It makes no decisions about the game: it turns
//! what happens into actions, and carries out effects. Whatever a browser refuses is done without.

mod address;
mod audio;
pub mod dom;
mod events;
mod files;
mod focus;
mod host;
mod keys;
mod music;
mod shell;
mod speech;
mod storage;
mod touch;

pub use events::after;
pub use files::read_chosen_file;
pub use gloo_timers::callback::Timeout;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Window};
use yew::Callback;

use crate::state::{Abilities, Action, Ambience, Effect, Focus, Start, Timer};
use crate::text::Label;
use audio::Audio;
use events::{forward, listen};
use storage::Storage;

pub struct Browser {
    send: Callback<Action>,
    timers: [Option<Timeout>; Timer::COUNT],
    storage: Storage,
    audio: Audio,
    ambience: Ambience,
    /// Waits for the render that draws the control.
    focus: Rc<Cell<Option<Focus>>>,
    focusing: Option<Timeout>,
}

/// The element that the game is drawn in.
pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

impl Browser {
    /// Starts listening, and says what the page has opened with.
    pub fn open(send: Callback<Action>) -> (Self, Start) {
        let storage = Storage::open(&send);
        let mut start = Start {
            seed: seed(),
            languages: window()
                .navigator()
                .languages()
                .iter()
                .filter_map(|tag| tag.as_string())
                .collect(),
            presets: address::presets(),
            fragment: address::fragment(),
            abilities: Abilities {
                framed: host::parent().is_some(),
                files: host::parent().is_none() || window().origin() != "null",
                fullscreen: document().fullscreen_enabled(),
                address: address::bare(),
            },
            hidden: document().hidden(),
            ..Start::default()
        };
        storage.load(&mut start);
        forward(&document(), "visibilitychange", &send, |_| {
            Some(Action::Hidden(document().hidden()))
        });
        forward(&window(), "hashchange", &send, |_| Some(Action::Fragment(address::fragment())));
        host::listen(&send);
        keys::listen(&send);
        shell::listen(&send);
        touch::listen();
        let browser = Self {
            send,
            timers: Default::default(),
            storage,
            audio: Audio::new(),
            ambience: Ambience::default(),
            focus: Rc::default(),
            focusing: None,
        };
        (browser, start)
    }

    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Wake(alarm, ms) => {
                let send = self.send.clone();
                self.timers[alarm.timer as usize] =
                    Some(after(ms, move || send.emit(Action::Alarm(alarm))));
            }
            Effect::DrawSeed => self.send.emit(Action::Seed(seed())),
            Effect::SaveGame(text) => self.storage.save_game(text),
            Effect::SaveSettings(changes) => self.storage.save_settings(changes),
            Effect::SetAside(text) => self.storage.set_aside(&text),
            Effect::Ambience(ambience) => self.set_ambience(ambience),
            Effect::Sound(sound) => self.audio.play(sound),
            Effect::Say(text) => speech::say(&text, self.ambience),
            Effect::Focus(_) if self.focus.get() == Some(Focus::Enter) => {}
            Effect::Focus(focus) => self.focus.set(Some(focus)),
            Effect::Report(json) => host::report(&json),
            Effect::Post(text) => host::post(&text.into()),
            Effect::Warn(text) => web_sys::console::warn_1(&text.into()),
            Effect::Download(text) => drop(files::download(&text)),
            Effect::Copy(text) => files::copy(&text),
            Effect::ClearFragment => address::clear_fragment(),
            Effect::Print => drop(window().print()),
            Effect::Install => shell::install(),
            Effect::ToggleFullscreen => dom::toggle_fullscreen(),
        }
    }

    pub fn rendered(&mut self, first: bool) {
        if first {
            shell::started();
            // Starting the speech engine is slow, and nothing is said before the first tap.
            after(400, speech::prepare).forget();
        }
        // Moving the focus forces a layout, which would double the length of this task.
        if self.focus.get().is_some() {
            let waiting = self.focus.clone();
            self.focusing =
                Some(after(0, move || waiting.take().into_iter().for_each(focus::shift)));
        }
    }

    fn set_ambience(&mut self, ambience: Ambience) {
        if ambience.speech == 0 && self.ambience.speech != 0 {
            speech::hush();
        }
        self.ambience = ambience;
        self.audio.set_volumes(ambience.effects, ambience.music);
        dom::set_language(ambience.language.tag(), ambience.language.label(Label::Title));
        shell::set_between_games(ambience.between_games);
    }
}

fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn document() -> Document {
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(window().document())
}

fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}
