//! The ways from one screen to another, and those by which a game comes in from outside.

use std::mem::replace;

use carrot_game::{Act, Game, Replay, Save, link};

use super::{Screen, State};
use crate::parts::{Address, Dialog, Effect, Notice, Route};
use crate::screens::garden::GardenScreen;
use crate::screens::map::MapScreen;
use crate::screens::puzzle::PuzzleScreen;
use crate::settings::Switch;

impl State {
    pub(super) fn go(&mut self, route: impl Into<Option<Route>>) {
        let Some(route) = route.into() else { return };
        let has_unfinished = self.stored_game().is_some_and(|save| !save.is_finished());
        let parts = &mut self.parts;
        let screen = match route {
            Route::Play | Route::Resume if has_unfinished => match parts.stored_game.take() {
                Some(save) => Screen::Game(Game::new(save).into()),
                None => return,
            },
            Route::Play if !parts.settings().story_is_due() => return self.begin_at_table(),
            Route::Play | Route::Story => Screen::Story(Default::default()),
            Route::Home | Route::Resume => Screen::Home,
            Route::Open(save) if save.record.position().is_over() => {
                Screen::Replay(Replay::new(*save, 0).into())
            }
            Route::Open(save) if has_unfinished => {
                parts.dialogs.notices.clear();
                return parts.dialogs.open(Dialog::Replace(save));
            }
            Route::Begin(save) | Route::Open(save) => {
                parts.effects.push(Effect::SaveGame(save.to_json()));
                Screen::Game(Game::new(*save).into())
            }
            Route::Map | Route::Garden if !parts.is_on(Switch::Journey) => return,
            Route::Map => Screen::Map(MapScreen::new(parts)),
            Route::Garden => Screen::Garden(GardenScreen::default()),
            Route::Puzzle(origin) => match PuzzleScreen::new(origin, parts) {
                Some(screen) => Screen::Puzzle(screen.into()),
                None => return,
            },
        };
        parts.dialogs = Default::default();
        self.enter(screen);
    }

    /// A child who plays alone with the computer makes the first move of her first game.
    pub(super) fn begin_at_table(&mut self) {
        let newcomer =
            self.parts.settings().table.only_person().filter(|_| self.stored_game().is_none());
        let game = self.parts.new_game(newcomer);
        self.go(game.map(Route::Begin));
    }

    /// Closes what is open: a dialog, or else the screen.
    pub(super) fn go_back(&mut self) {
        match self.screen {
            _ if self.parts.dialogs.top().is_some() => self.parts.dialogs.close(),
            Screen::Home | Screen::Game(_) => {}
            Screen::Puzzle(_) if self.parts.is_on(Switch::Journey) => self.go(Route::Map),
            Screen::Replay(_) => self.go(Route::Resume),
            _ => self.go(Route::Home),
        }
    }

    /// Takes over the game that is in storage: at the start, or when another tab has written it.
    pub(super) fn adopt_game(&mut self, text: String) {
        match (Save::read(&text, self.parts.take_seed()), &self.screen) {
            (Err(error), _) => {
                self.parts.dialogs.notify(Notice::SetAside(error));
                self.parts.effects.push(Effect::SetAside(text));
            }
            (Ok(save), Screen::Game(_)) => {
                self.screen = Screen::Game(Game::new(save).into());
                self.begin_telling();
            }
            (Ok(save), Screen::Home) if !save.is_finished() => {
                self.enter(Screen::Game(Game::new(save).into()))
            }
            (Ok(save), _) => self.parts.stored_game = Some(save),
        }
    }

    pub(super) fn adopt_progress(&mut self, text: String) {
        if let Err(error) = self.parts.children.adopt(text, &mut self.parts.effects) {
            self.parts.dialogs.notify(Notice::ProgressSetAside(error));
        }
    }

    pub(super) fn open_link(&mut self, fragment: String, bookmark: String) {
        let Some(opened) = link::read(&fragment) else { return };
        (self.parts.address.fragment, self.parts.address.bookmark) = (fragment, bookmark);
        match opened {
            Ok(mut save) => {
                let played = self.parts.address.restore(&mut save);
                self.go(Route::Open(save.into()));
                if let (Screen::Replay(replay), 1..) = (&mut self.screen, played) {
                    **replay = Replay::new(replay.save().clone(), played);
                    self.begin_telling();
                }
            }
            Err(error) => self.parts.dialogs.notify(Notice::BadLink(error)),
        }
    }

    /// The address holds whatever is open and not stored, so that a reload finds it, and nothing
    /// else, so that a reload does not open it again.
    pub(super) fn address(&self) -> Address {
        let mut address = Address::default();
        match &self.screen {
            Screen::Replay(replay) => address.hold(replay.save(), replay.played()),
            Screen::Puzzle(screen) => address.puzzle = screen.id(&self.parts).map(String::from),
            _ => {}
        }
        if let Some(save) = self.parts.dialogs.offered_game() {
            address.hold(save, 0);
        }
        address
    }

    /// Changes the screen under whatever dialog is open.
    pub(super) fn enter(&mut self, screen: Screen) {
        let (parts, left) = (&mut self.parts, replace(&mut self.screen, screen));
        // The story's last line leads into the game.
        if !matches!(&left, Screen::Story(screen) if screen.story.act() == Act::Harvest) {
            parts.effects.insert(0, Effect::Hush);
        }
        match (&self.screen, left) {
            (Screen::Game(game), _) => {
                parts.stored_game = None;
                parts.host.report_start(game.position(), &mut parts.effects);
            }
            (_, Screen::Game(game)) => parts.stored_game = Some(game.save().clone()),
            _ => {}
        }
        parts.pacing.note_new_screen();
        self.begin_telling();
    }

    fn begin_telling(&mut self) {
        self.parts.narrator.clear();
        self.parts.pacing.note_step();
        self.drive(|session| session.opening_cue().into_iter().collect());
    }
}
