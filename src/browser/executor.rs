//! Opens the page, and carries out each effect.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::audio::Audio;
use super::events::{document, forward, window};
use super::history::History;
use super::storage::Storage;
use super::voice::Voice;
use super::wake_lock::WakeLock;
use super::{
    abilities, address, dom, files, focus, fullscreen, host, keys, portal, shell, speech, touch,
};
use crate::parts::{BrowserSettings, DeviceNews, Effect, Focus, News, Start, Timer};
use crate::settings::Day;
use crate::text::Label;

pub struct Browser {
    send: Callback<News>,
    timers: [Option<Timeout>; Timer::COUNT],
    storage: Storage,
    history: History,
    audio: Audio,
    voice: Voice,
    wake_lock: WakeLock,
    /// Waits for the render that draws the control.
    focus: Rc<Cell<Option<Focus>>>,
    focusing: Option<Timeout>,
}

impl Browser {
    /// Starts listening, and says what the page has opened with.
    pub fn open(send: Callback<News>) -> (Self, Start) {
        let storage = Storage::open(address::parameter("slot"), &send);
        let history = History::new(&send);
        let languages = window().navigator().languages();
        let mut start = Start {
            seed: seed(),
            today: today(),
            languages: portal::find()
                .and_then(|portal| portal.language())
                .into_iter()
                .chain(languages.iter().filter_map(|tag| tag.as_string()))
                .collect(),
            presets: address::presets(),
            address: history.address(),
            abilities: abilities::find(),
            // A portal has its own way to talk, and wants no scrolling let through.
            is_framed: host::parent().is_some() && portal::find().is_none(),
            is_hidden: document().hidden(),
            is_updated: shell::is_updated(),
            play_was_pressed: shell::play_was_pressed(),
            ..Start::default()
        };
        storage.load(&mut start);
        if start.is_framed {
            dom::mark_page("data-framed", "");
        }
        forward(&document(), "visibilitychange", &send, |_| {
            Some(News::Device(DeviceNews::Hidden(document().hidden())))
        });
        forward(&document(), "visibilitychange", &send, |_| Some(News::Today(today())));
        forward(&document(), "fullscreenchange", &send, |_| {
            Some(News::Device(DeviceNews::Fullscreen(document().fullscreen_element().is_some())))
        });
        host::listen(&send);
        keys::listen(&send);
        portal::listen(&send);
        shell::listen(&send);
        touch::listen(&send);
        let audio = Audio::new(start.play_was_pressed);
        let browser = Self {
            timers: Default::default(),
            storage,
            history,
            voice: Voice::new(audio.clone()),
            audio,
            wake_lock: WakeLock::new(),
            focus: Rc::default(),
            focusing: None,
            send,
        };
        (browser, start)
    }

    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Wake(alarm, ms) => {
                let send = self.send.clone();
                self.timers[alarm.timer as usize] =
                    Some(Timeout::new(ms, move || send.emit(News::Alarm(alarm))));
            }
            Effect::DrawSeed => self.send.emit(News::Seed(seed())),
            Effect::ReadDay => self.send.emit(News::Today(today())),
            Effect::LoadPack(pack) => shell::load_pack(pack, &self.send),
            Effect::SaveGame(text) => self.storage.save_game(text),
            Effect::SaveShelf(text) => self.storage.save_shelf(text),
            Effect::SaveProgress(text) => self.storage.save_progress(text),
            Effect::SaveSettings(change) => self.storage.save_settings(change),
            Effect::SetAside(text) => self.storage.set_aside(&text),
            Effect::RemoveSetAside(text) => self.storage.remove_set_aside(&text),
            Effect::KeepStorage => self.storage.ask_to_keep(),
            Effect::Configure(settings) => self.configure(settings),
            Effect::Sound(sound) => self.audio.play(sound),
            Effect::Say(speech) => self.voice.say(speech),
            Effect::Retract(subject) => self.voice.retract(subject),
            Effect::MoveOn => self.voice.move_on(),
            Effect::Hush => self.voice.hush(),
            Effect::Focus(_) if self.focus.get() == Some(Focus::Enter) => {}
            Effect::Focus(focus) => self.focus.set(Some(focus)),
            Effect::Report(report) => host::report(&report),
            Effect::Post(text) => host::post(&text.into()),
            Effect::Warn(text) => web_sys::console::warn_1(&text.into()),
            Effect::Download(kind, text) => _ = files::download(kind, &text),
            Effect::CopyLink => {
                self.send.emit(News::Device(DeviceNews::Copied(files::copy_link())));
            }
            Effect::SetAddress(address) => self.history.set_address(address),
            Effect::Print => _ = window().print(),
            Effect::Install => shell::install(),
            Effect::ToggleFullscreen => fullscreen::toggle(),
        }
    }

    pub fn rendered(&mut self, first: bool) {
        if first {
            shell::started();
            // Starting the speech engine is slow, and nothing is said before the first tap.
            let send = self.send.clone();
            Timeout::new(400, move || speech::watch(&send)).forget();
        }
        // Moving the focus forces a layout, which would double the length of this task.
        if self.focus.get().is_some() {
            let waiting = self.focus.clone();
            let shift = move || waiting.take().into_iter().for_each(focus::shift);
            self.focusing = Some(Timeout::new(0, shift));
        }
    }

    fn configure(&mut self, settings: BrowserSettings) {
        self.voice.configure(settings);
        self.storage.remember_child(settings.child);
        self.audio.configure(settings);
        self.wake_lock.set(settings.stays_awake);
        self.history.catch_back(settings.catches_back);
        dom::set_language(settings.language.tag(), settings.language.label(Label::Title));
        shell::set_between_games(settings.between_games);
        portal::find().inspect(|portal| portal.set_playing(settings.is_playing));
    }
}

fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

fn today() -> Day {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}
