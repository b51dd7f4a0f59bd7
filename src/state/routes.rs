//! The ways from one screen to another.

use std::mem::replace;

use carrot_game::{Act, Replay, Save, link};

use super::{Screen, State};
use crate::parts::{Address, Dialog, Effect, Notice, Route};
use crate::screens::editor::EditorScreen;
use crate::screens::garden::GardenScreen;
use crate::screens::map::MapScreen;
use crate::screens::puzzle::PuzzleScreen;
use crate::settings::{BoardChoice, Change, Stage, Switch};
use crate::text::Label;

impl State {
    pub(super) fn go(&mut self, route: impl Into<Option<Route>>) {
        let Some(route) = route.into() else { return };
        if self.parts.bedtime_stage() != Stage::Awake {
            self.parts.dialogs = Default::default();
            return self.go_to_bed();
        }
        let (waiting, parts) = (self.unfinished_game().cloned(), &mut self.parts);
        let is_outdated = |save: &Save| save.table_has_changed && !parts.would_play(save);
        let screen = match route {
            Route::Play if waiting.as_ref().is_some_and(is_outdated) => {
                let game = parts.new_game(None);
                return self.go(game.map(Route::Offer));
            }
            Route::Play | Route::Resume if waiting.is_some() => {
                let is_on_board = matches!(self.screen, Screen::Game(_));
                return waiting
                    .filter(|_| !is_on_board)
                    .map_or((), |it| self.put_on_board(it, false));
            }
            Route::Play if !parts.settings().story_is_due() => return self.begin_at_table(),
            Route::Play | Route::Story => Screen::Story(Default::default()),
            Route::Home | Route::Resume => Screen::Home,
            Route::Offer(save) if waiting.is_some() => {
                return parts.dialogs.open(Dialog::NewGame(save));
            }
            Route::Begin(save) | Route::Offer(save) => return self.begin_game(*save),
            Route::Open(save) => return self.open_game(save),
            Route::Map | Route::Garden if !parts.is_on(Switch::Journey) => return,
            Route::Map => Screen::Map(MapScreen::new(parts)),
            Route::Garden => Screen::Garden(GardenScreen::default()),
            Route::Editor => {
                self.change(Change::Board(BoardChoice::Own));
                self.annotate(|save| save.table_has_changed = true);
                Screen::Editor(EditorScreen::new(&mut self.parts))
            }
            Route::Puzzle(origin) => match PuzzleScreen::new(origin, parts) {
                Some(screen) => Screen::Puzzle(screen.into()),
                None => return,
            },
        };
        self.show(screen);
    }

    /// Nothing is cut short: the bunnies go to bed once no game, story or puzzle is on the board.
    pub(super) fn keep_bedtime(&mut self) {
        let is_due = self.parts.bedtime_stage() != Stage::Awake;
        let is_adults = self.parts.dialogs.top().is_some_and(Dialog::is_for_adults);
        match self.screen {
            Screen::Bed if !is_due => self.enter(Screen::Home),
            Screen::Bed | Screen::Game(_) | Screen::Story(_) | Screen::Puzzle(_) => {}
            _ if is_due && !is_adults => self.go(Route::Home),
            _ => {}
        }
        self.parts.wind_clock();
    }

    pub(super) fn go_to_bed(&mut self) {
        if let Some(today) = self.parts.clock.today.filter(|_| !matches!(self.screen, Screen::Bed))
        {
            self.parts.change(Change::Bedtime(today, Stage::Asleep));
            self.enter(Screen::Bed);
            self.parts.say(Label::GoodNight);
        }
    }

    /// Closes what is open: a dialog, or else the screen.
    pub(super) fn go_back(&mut self) {
        match self.screen {
            _ if self.parts.dialogs.top().is_some() => self.parts.dialogs.close(),
            Screen::Home | Screen::Bed | Screen::Game(_) => {}
            Screen::Puzzle(_) if self.parts.is_on(Switch::Journey) => self.go(Route::Map),
            Screen::Replay(_) => self.go(Route::Resume),
            _ => self.go(Route::Home),
        }
    }

    pub(super) fn adopt_progress(&mut self, text: String) {
        if let Err(error) = self.parts.children.adopt(text, &mut self.parts.effects) {
            self.parts.dialogs.notify(Notice::ProgressSetAside(error));
        }
        if self.parts.children.progress().has_several() {
            self.parts.make_profile();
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

    /// Changes the screen, and closes every dialog.
    pub(super) fn show(&mut self, screen: Screen) {
        self.parts.dialogs = Default::default();
        self.enter(screen);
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
                parts.games.last = None;
                parts.play_as_one_of(&game.save().children().collect::<Vec<_>>());
                parts.host.report_start(game.position(), &mut parts.effects);
            }
            (_, Screen::Game(game)) => parts.games.last = Some(game.save().clone()),
            _ => {}
        }
        parts.pacing.note_new_screen();
        self.begin_telling();
    }

    pub(super) fn begin_telling(&mut self) {
        self.parts.narrator.clear();
        self.parts.pacing.note_step();
        self.drive(|session| session.opening_cue().into_iter().collect());
    }
}
