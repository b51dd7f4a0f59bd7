//! The state in which the page opens.

use super::{Screen, State};
use crate::parts::{Address, Effect, Effects, Origin, Parts, Route, Start};
use crate::settings::Stage;

impl State {
    pub fn start(start: Start) -> (Self, Effects) {
        let mut state = Self { screen: Screen::Home, parts: Parts::new(&start) };
        let Address { puzzle, fragment, bookmark } = start.address;
        start.progress.into_iter().for_each(|text| state.adopt_progress(text));
        state.parts.play_as_one_of(start.child.as_slice());
        if let Some(text) = start.shelf {
            state.parts.games.adopt_shelf(text, start.seed, &mut state.parts.effects);
        }
        start.game.into_iter().for_each(|text| state.adopt_game(text));
        // They outlast whichever screen is opened next.
        let notices = std::mem::take(&mut state.parts.dialogs.notices);
        if start.is_updated {
            state.enter(Screen::Home);
        }
        puzzle.into_iter().for_each(|id| state.open_puzzle(id));
        state.open_link(fragment, bookmark);
        state.parts.clock.today = Some(start.today);
        if state.parts.bedtime_stage() == Stage::Asleep {
            state.go(Route::Home);
        }
        if start.is_framed {
            let Parts { host, effects, .. } = &mut state.parts;
            host.greet(!matches!(state.screen, Screen::Home), effects);
            if let Screen::Game(game) = &state.screen {
                host.report_start(game.position(), effects);
            }
        }
        if start.play_was_pressed && matches!(state.screen, Screen::Home) {
            state.go(Route::Play);
        }
        state.parts.dialogs.notices.splice(..0, notices);
        let effects = state.finish(false);
        (state, effects)
    }

    /// Opens the puzzle that the address names, reached or not.
    fn open_puzzle(&mut self, id: String) {
        let mut ids = self.parts.children.trail().iter().map(|stop| stop.id);
        match ids.position(|other| other.eq_ignore_ascii_case(id.trim())) {
            Some(index) => self.go(Route::Puzzle(Origin::Stop(index))),
            None => self.parts.effects.push(Effect::ignored_preset("puzzle", &id)),
        }
        self.parts.address.puzzle = Some(id);
    }
}
