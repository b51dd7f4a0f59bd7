//! The page without a browser: the reducer, driven by a pretend clock.

mod bedtime;
mod family;
mod hosting;
mod keeping;
mod monkey;
mod progress;
mod release;
mod settings;
mod speaking;
mod surprises;
mod taps;
mod truth;

pub use carrot_game::{Colour, Cue, Game, Input, Phase, Save, Scene, Session, Spot, Wait, link};
pub use carrot_rules::{Move, Place, Record};

pub use keeping::finished;

pub use super::{Action, Screen, State, Tap};
pub use crate::input::Press;
pub use crate::lesson::Lesson;
pub use crate::narration::Sound;
pub use crate::parts::*;
pub use crate::screens::{adults, game, garden, home, map, puzzle, story};
pub use crate::settings::{Change, LookChange, Mode, Sitter, Stage, Switch, stored_after};
pub use crate::text::Topic;

pub const PLAY: Tap = Tap::Request(Request::Go(Route::Play));
pub const LEAVE: Tap = Tap::Request(Request::Go(Route::Home));
pub const MENU: Tap = Tap::Request(Request::Dialog(DialogRequest::Menu));
pub const CLOSE: Tap = Tap::Request(Request::Dialog(DialogRequest::Close));
pub const AGAIN: Tap = Tap::Game(game::Message::Again);
pub const NEW_GAME: Tap = Tap::Home(home::Message::NewGame);

impl<T: Into<Request>> From<T> for Tap {
    fn from(request: T) -> Self {
        Self::Request(request.into())
    }
}

/// Which screen is shown, without its state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Home,
    Story,
    Game,
    Replay,
    Map,
    Puzzle,
    Garden,
    Bed,
    Editor,
}

pub struct Page {
    pub state: State,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub now: u32,
    /// Every alarm that was ever set and has not rung, stale ones too.
    pub alarms: Vec<(u32, Alarm)>,
}

impl Page {
    /// Opens the page with these URL parameters and this stored game.
    pub fn open(query: &'static str, game: Option<&str>) -> Self {
        let presets = query.split('&').filter_map(|pair| pair.split_once('='));
        Self::start(Start {
            presets: presets.map(|(key, value)| (key, value.into())).collect(),
            game: game.map(String::from),
            seed: 7,
            ..Start::default()
        })
    }

    /// Opens the page on a device that has seen the story.
    pub fn start(mut start: Start) -> Self {
        start.settings.get_or_insert_with(|| r#"{"story":"off"}"#.into());
        Self::open_as_is(start)
    }

    pub fn open_as_is(start: Start) -> Self {
        let (state, effects) = State::start(start);
        let mut page = Self { state, effects: Vec::new(), now: 0, alarms: Vec::new() };
        page.carry_out(effects);
        page
    }

    /// Opens a game between two people with these turns, and `rest` as further keys.
    pub fn at(query: &'static str, turns: &str, rest: &str) -> Self {
        let mut page = Self::open(
            query,
            Some(&format!(r#"{{"version":1,"players":2,"turns":[{turns}]{rest}}}"#)),
        );
        page.rest();
        page
    }

    pub fn send(&mut self, news: News) {
        self.reduce(Action::News(news));
    }

    fn reduce(&mut self, action: Action) {
        let effects = self.state.reduce(action);
        self.carry_out(effects);
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            self.effects.push(effect.clone());
            match effect {
                Effect::Wake(alarm, ms) => self.alarms.push((self.now + ms, alarm)),
                Effect::DrawSeed => {
                    self.send(News::Seed(self.state.parts.seed.wrapping_mul(31).wrapping_add(1)))
                }
                _ => {}
            }
        }
    }

    pub fn screen(&self) -> Shown {
        match self.state.screen {
            Screen::Home => Shown::Home,
            Screen::Story(_) => Shown::Story,
            Screen::Game(_) => Shown::Game,
            Screen::Replay(_) => Shown::Replay,
            Screen::Map(_) => Shown::Map,
            Screen::Puzzle(_) => Shown::Puzzle,
            Screen::Garden(_) => Shown::Garden,
            Screen::Bed => Shown::Bed,
            Screen::Editor(_) => Shown::Editor,
        }
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.state.parts.dialogs.top().cloned()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.state.parts.dialogs.notices.last()
    }

    pub fn open_file(&mut self, text: String) {
        self.jab(Tap::Adults(adults::Message::Open(text)));
    }

    /// Agrees to replace the unfinished game.
    pub fn confirm(&mut self) {
        let Some(Dialog::NewGame(save) | Dialog::Replace(save)) = self.dialog() else { panic!() };
        self.jab(Route::Begin(save));
    }

    pub fn open_adults(&mut self) {
        self.tap(DialogRequest::Gate(Topic::About));
        let Some(Dialog::Gate { question, .. }) = self.dialog() else { panic!() };
        self.tap(DialogRequest::Answer((question.whole * question.percent / 100).to_string()));
    }

    /// Taps at once, as a child's second tap would.
    pub fn jab(&mut self, tap: impl Into<Tap>) {
        self.reduce(Action::Tap(tap.into()));
    }

    /// Taps, and waits until the page has nothing more to do by itself.
    pub fn tap(&mut self, tap: impl Into<Tap>) {
        self.jab(tap);
        self.rest();
    }

    pub fn wait(&mut self, ms: u32) {
        let end = self.now + ms;
        while let Some(next) = (0..self.alarms.len())
            .filter(|&at| self.alarms[at].0 <= end)
            .min_by_key(|&at| self.alarms[at].0)
        {
            let (due, alarm) = self.alarms.remove(next);
            self.now = due;
            self.send(News::Alarm(alarm));
        }
        self.now = end;
    }

    pub fn rest(&mut self) {
        let start = self.now;
        while self.state.parts.is_too_soon()
            || matches!(self.state.wait(), Some(Wait::Show(_) | Wait::Think(_)))
        {
            assert!(self.now - start < 3_600_000, "the game has stalled");
            self.wait(50);
        }
    }

    /// Makes one tap that takes the game on.
    pub fn step(&mut self) {
        self.tap(self.next_input());
    }

    pub fn next_input(&self) -> Input {
        let game = self.session();
        match game.phase() {
            Phase::Choose(choice) if choice.warned.is_some() => Input::Confirm,
            Phase::Choose(choice) => match choice.destinations().last() {
                Some(end) => Input::Move(end.turn.mv),
                None => Input::Pick(choice.bunnies()[0]),
            },
            _ if game.awaits_face(self.state.parts.settings().options()) => {
                Input::Face(carrot_rules::Roll::FACES[self.record().turns().len() % 6])
            }
            _ if game.flow().awaits_roll() => Input::Roll,
            _ if game.flow().next_stop(self.state.parts.settings().options()).is_some() => {
                Input::Step
            }
            _ => Input::Hurry,
        }
    }

    pub fn finish(&mut self) {
        self.tap(CLOSE);
        for _ in 0..5000 {
            if *self.session().phase() == Phase::Over {
                return;
            }
            self.step();
        }
        panic!("the game does not end");
    }

    pub fn make(&mut self, mv: Move) {
        let played = self.record().turns().len();
        self.tap(Input::Pick(mv.from().unwrap()));
        if self.record().turns().len() == played {
            self.tap(Input::Move(mv));
        }
    }

    pub fn game(&self) -> &Game {
        let Screen::Game(game) = &self.state.screen else { panic!("no game is on the board") };
        game
    }

    pub fn session(&self) -> &dyn Session {
        self.state.screen.session().expect("something is on the board")
    }

    pub fn carrots(&self) -> u32 {
        self.state.parts.children.child().carrots()
    }

    pub fn record(&self) -> &Record {
        &self.game().save().record
    }

    pub fn last<T>(&self, find: impl Fn(&Effect) -> Option<&T>) -> Option<&T> {
        self.effects.iter().rev().find_map(find)
    }

    pub fn stored(&self) -> Option<&String> {
        self.last(|effect| if let Effect::SaveGame(text) = effect { Some(text) } else { None })
    }

    pub fn stored_progress(&self) -> Option<&String> {
        self.last(|effect| if let Effect::SaveProgress(text) = effect { Some(text) } else { None })
    }

    /// What the page's changes make of these stored settings.
    pub fn settings_over(&self, stored: Option<&str>) -> Option<String> {
        self.effects.iter().fold(stored.map(String::from), |stored, effect| match effect {
            Effect::SaveSettings(change) => Some(stored_after(stored.as_deref(), change)),
            _ => stored,
        })
    }

    /// The same tab, reloaded without its presets.
    pub fn reloaded(&self) -> Self {
        let (game, settings) =
            (self.stored().cloned(), self.settings_over(Some(r#"{"story":"off"}"#)));
        Self::start(Start {
            game,
            settings,
            progress: self.stored_progress().cloned(),
            shelf: self
                .last(|it| if let Effect::SaveShelf(text) = it { Some(text) } else { None })
                .cloned(),
            child: Some(self.browser_settings().child),
            today: self.state.parts.clock.today.unwrap_or_default(),
            address: self.state.parts.address.clone(),
            ..Start::default()
        })
    }

    pub fn browser_settings(&self) -> BrowserSettings {
        *self
            .last(|effect| {
                if let Effect::Configure(browser_settings) = effect {
                    Some(browser_settings)
                } else {
                    None
                }
            })
            .unwrap()
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.state.parts.narrator.lesson().map(|(lesson, _)| lesson)
    }

    pub fn log(&self) -> Vec<&str> {
        self.state.parts.narrator.log().iter().map(|(_, line)| line.as_str()).collect()
    }
}

pub fn linked(fragment: String) -> Address {
    Address { fragment, ..Address::default() }
}

pub fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

/// Both players' first bunnies have run to cell 9, just behind the fox.
pub const BEHIND_THE_FOX: &str =
    r#"{"roll":5,"from":0},{"roll":5,"from":0},{"roll":4,"from":5},{"roll":4,"from":5}"#;
