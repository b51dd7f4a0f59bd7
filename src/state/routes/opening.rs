//! The ways in which a game comes onto the board, and leaves it.

use carrot_game::{Phase, Save, Sitting, link};
use carrot_rules::reading::Kind;

use super::Router;
use crate::settings::Table;
use crate::state::effect::Effect;
use crate::state::games::GameRequest;
use crate::state::navigation::{Dialog, Notice, Screen};

impl Router<'_> {
    pub fn game(&mut self, request: GameRequest) {
        let Self { state, effects } = self;
        let (screen, dialog) = (state.navigation.screen(), state.navigation.dialog());
        let has_unfinished = state.games.unfinished().is_some();
        match (request, screen, dialog) {
            (GameRequest::Play, Screen::Home, None) if has_unfinished => self.go_to(Screen::Game),
            (GameRequest::New, Screen::Home, None) if has_unfinished => {
                state.navigation.open(Dialog::NewGame);
            }
            (GameRequest::Play, Screen::Home, None) if state.settings().story_is_due() => {
                self.begin_story();
            }
            (GameRequest::Play | GameRequest::New, Screen::Home, None)
            | (GameRequest::Confirm, _, Some(Dialog::NewGame)) => self.begin_at_table(),
            (GameRequest::Confirm, _, Some(Dialog::Replace)) => {
                if let Some(save) = state.games.offered().cloned() {
                    self.begin(save);
                }
            }
            (GameRequest::Again, Screen::Game, None) => self.again(),
            (GameRequest::Leave, ..) => {
                state.games.set_cover(None);
                let was_covered = screen == Screen::Replay && has_unfinished;
                self.go_to(if was_covered { Screen::Game } else { Screen::Home });
            }
            (GameRequest::Replay, _, Some(Dialog::Adults)) if !has_unfinished => {
                if let Some(save) = state.games.saved().map(|sitting| sitting.exported()) {
                    self.open(save);
                }
            }
            (GameRequest::Export, ..) => state.games.export(effects),
            (GameRequest::ChangeLook(seat, change), ..) => {
                state.games.change_look(seat, &change, effects);
            }
            _ => {}
        }
    }

    /// A rematch, unless the table has been changed or the host has preset another.
    fn again(&mut self) {
        let Self { state, effects } = self;
        let ended = state.games.saved().filter(|sitting| *sitting.phase() == Phase::Over);
        let Some(last) = ended.map(|sitting| sitting.save()) else { return };
        let is_overruled =
            state.preferences.table_is_preset() && !state.settings().table.would_play(last);
        if last.table_has_changed || is_overruled {
            self.begin_at_table();
        } else if let Ok(save) = last.rematch(state.seed.take(effects)) {
            self.begin(save);
        }
    }

    /// A child who plays alone with the computer makes the first move of her first game.
    pub(super) fn begin_at_table(&mut self) {
        let table = &self.state.settings().table;
        let newcomer = table.only_person().filter(|_| self.state.games.saved().is_none());
        self.begin_with_first(table.first.or(newcomer));
    }

    /// `first` is a chair; `None` leaves it to chance.
    pub(super) fn begin_with_first(&mut self, first: Option<usize>) {
        let seed = self.state.seed.take(&mut self.effects);
        if let Ok(save) = (Table { first, ..self.state.settings().table.clone() }).new_game(seed) {
            self.begin(save);
        }
    }

    fn begin(&mut self, save: Save) {
        self.state.games.begin(save, &mut self.effects);
        self.go_to(Screen::Game);
    }

    /// Takes over what is in storage: at the start, or when another tab has written it.
    pub fn adopt(&mut self, text: String) {
        let Self { state, effects } = self;
        match Save::read(&text, state.seed.take(effects)) {
            Ok(save) => state.games.adopt(save),
            Err(error) => {
                state.navigation.set_notice(Some(Notice::SetAside(error)));
                effects.push(Effect::SetAside(text));
                return;
            }
        }
        match state.navigation.screen() {
            Screen::Game => self.restart_telling(),
            Screen::Home if state.games.unfinished().is_some() => {
                state.navigation.set_screen(Screen::Game);
                self.enter();
            }
            _ => {}
        }
    }

    pub(super) fn open_file(&mut self, text: &str) {
        match Kind::of(text) {
            Some(Kind::Progress) => return self.import_progress(text),
            Some(Kind::Puzzle) => {
                return self.state.navigation.set_notice(Some(Notice::PuzzleFile));
            }
            Some(Kind::Game) | None => {}
        }
        match Save::read(text, self.state.seed.take(&mut self.effects)) {
            Ok(save) => self.open(Save::new(save.record, save.dice, save.looks)),
            Err(error) => self.state.navigation.set_notice(Some(Notice::BadFile(error))),
        }
    }

    pub fn open_link(&mut self, fragment: String) {
        let Some(opened) = link::read(&fragment) else { return };
        self.state.games.note_fragment(fragment);
        match opened {
            Ok(save) => self.open(save),
            Err(error) => self.state.navigation.set_notice(Some(Notice::BadLink(error))),
        }
    }

    /// Opens a game that was carried here, asking first if it would replace one in progress.
    pub(super) fn open(&mut self, save: Save) {
        let state = &mut self.state;
        if save.record.position().is_over() {
            state.games.set_cover(Some(Sitting::replay(save)));
            self.go_to(Screen::Replay);
        } else if state.games.unfinished().is_some() {
            state.games.set_offered(Some(save));
            state.navigation.set_notice(None);
            state.navigation.open(Dialog::Replace);
        } else {
            self.begin(save);
        }
    }

    pub fn go_to(&mut self, screen: Screen) {
        self.state.navigation.go_to(screen);
        self.enter();
    }

    fn enter(&mut self) {
        self.report_start();
        self.restart_telling();
    }

    pub fn report_start(&mut self) {
        let state = &self.state;
        if let (Screen::Game, Some(sitting)) = (state.navigation.screen(), state.sitting()) {
            state.host.report_start(sitting.position(), &mut self.effects);
        }
    }

    fn restart_telling(&mut self) {
        self.state.narrator.clear(&mut self.effects);
        self.state.pacing.note_step();
        self.drive(|sitting| sitting.opening_cue().into_iter().collect());
    }
}
