//! The ways along the trail, into a puzzle and into the garden.

use carrot_game::{Cue, PuzzleSitting};
use carrot_rules::{Player, Position};
use carrot_trail::{Medal, Progress};

use super::Router;
use crate::narration::Sound;
use crate::settings::Switch;
use crate::state::effect::{Effect, FileKind};
use crate::state::journey::{JourneyRequest, Origin};
use crate::state::narrator::say;
use crate::state::navigation::{Dialog, Notice, Screen};
use crate::text::Label;

impl Router<'_> {
    pub(super) fn journey(&mut self, request: JourneyRequest) {
        let Self { state, effects } = self;
        let is_on = state.settings().is_on(Switch::Journey);
        let is_solved =
            state.puzzle().and_then(PuzzleSitting::ending).is_some_and(|it| !it.is_lost());
        match (request, state.navigation.screen(), state.navigation.dialog()) {
            (JourneyRequest::Map, _, None) if is_on => self.open_map(),
            (JourneyRequest::Garden, _, None) if is_on => self.open_garden(),
            (JourneyRequest::Open(index), Screen::Map, None) if state.stop_is_open(index) => {
                self.open_puzzle(Origin::Stop(index));
            }
            (JourneyRequest::Endless, Screen::Map, None) if state.endless_is_open() => {
                self.open_endless();
            }
            (JourneyRequest::Next, Screen::Puzzle, None) if is_solved => self.open_next(),
            (JourneyRequest::Skip, Screen::Puzzle, None) if state.journey.can_skip() => {
                state.journey.finish(Medal::Skipped, effects);
                self.open_next();
            }
            (JourneyRequest::Invite(level), Screen::Map, None) => {
                let table = state.settings().table.with_rival(level);
                if let Ok(save) = table.new_game(state.seed.take(effects)) {
                    self.open(save);
                    say(
                        Label::Invitation(level),
                        self.state.settings().language,
                        &mut self.effects,
                    );
                }
            }
            (JourneyRequest::Wear(gift), Screen::Garden, None) => {
                state.journey.edit(|all| all.child_mut().wear(gift), effects);
            }
            (JourneyRequest::Season(season), ..)
                if season.is_none_or(|it| state.season_is_open(it)) =>
            {
                state.journey.edit(|all| all.child_mut().choose_season(season), effects);
                effects.extend(season.map(Sound::Season).map(Effect::Sound));
            }
            (JourneyRequest::SwitchChild(number), Screen::Home | Screen::Map, _) => {
                state.journey.edit(|all| all.switch_to(number), effects);
            }
            (JourneyRequest::AddChild, _, Some(Dialog::Adults)) => {
                state.journey.edit(Progress::add_child, effects);
            }
            (JourneyRequest::Clear, _, Some(Dialog::Clear(number))) => {
                state.journey.edit(|all| all.clear(number), effects);
                state.navigation.close();
            }
            (JourneyRequest::Export, ..) => {
                effects
                    .push(Effect::Download(FileKind::Progress, state.journey.progress().to_json()));
            }
            _ => {}
        }
    }

    /// Opens the puzzle that the address names, reached or not.
    pub fn open_by_id(&mut self, id: &str) {
        let mut ids = self.state.journey.trail().iter().map(|stop| stop.id);
        match ids.position(|other| other.eq_ignore_ascii_case(id.trim())) {
            Some(index) => self.open_puzzle(Origin::Stop(index)),
            None => self.effects.push(Effect::ignored_preset("puzzle", id)),
        }
    }

    /// Goes up from a puzzle to the map, and from the map or the garden to the first screen.
    pub(super) fn go_back(&mut self) {
        match self.state.navigation.screen() {
            Screen::Puzzle if self.state.settings().is_on(Switch::Journey) => self.open_map(),
            Screen::Puzzle | Screen::Map | Screen::Garden => self.go_to(Screen::Home),
            _ => {}
        }
    }

    /// Lets the puzzle on the board do something, and tells what it did.
    pub(super) fn drive_puzzle(&mut self, act: impl FnOnce(&mut PuzzleSitting) -> Vec<Cue>) {
        let Self { state, effects } = self;
        if state.puzzle().is_none() {
            return;
        }
        let (cast, cues) = (state.puzzle_cast(), state.journey.drive(act, effects));
        if !cues.is_empty() {
            state.pacing.note_step();
        }
        for cue in cues {
            state.narrator.tell(cue, &cast, state.preferences.settings(), effects);
        }
    }

    /// Every person's carrots go to the garden of the child who is playing, whoever has won.
    pub(super) fn pay_game(&mut self, end: &Position) {
        let Self { state, effects } = self;
        let Some(save) = state.games.saved().map(|sitting| sitting.save()) else { return };
        let people = end.setup().seats().filter(|&seat| save.record.player(seat) == Player::Human);
        let carrots = people.map(|seat| end.bunnies(seat).carrots()).reduce(u8::saturating_add);
        if let Some(carrots) = carrots.filter(|_| state.settings().is_on(Switch::Journey)) {
            state.journey.edit(|all| all.pay_game(save.dice.seed(), carrots), effects);
        }
    }

    /// Takes in the progress that is in storage: at the start, or when another tab has written it.
    pub fn adopt_progress(&mut self, text: String) {
        let Self { state, effects } = self;
        if let Err(error) = state.journey.adopt(&text, effects) {
            state.navigation.set_notice(Some(Notice::ProgressSetAside(error)));
            effects.push(Effect::SetAside(text));
            if *state.journey.progress() != Progress::default() {
                state.journey.store(effects);
            }
        }
    }

    pub(super) fn import_progress(&mut self, text: &str) {
        let Self { state, effects } = self;
        let notice = match state.journey.progress().with_file(text) {
            Err(error) => Notice::BadProgress(error),
            Ok(sum) => {
                state.journey.edit(|all| *all = sum, effects);
                Notice::ProgressImported
            }
        };
        state.navigation.set_notice(Some(notice));
    }

    fn open_map(&mut self) {
        let is_new = self.state.journey.child().gifts().is_empty();
        self.go_to(Screen::Map);
        if is_new {
            say(Label::MapWelcome, self.state.settings().language, &mut self.effects);
        }
    }

    fn open_garden(&mut self) {
        self.state.journey.enter_garden(&mut self.effects);
        self.go_to(Screen::Garden);
        let (journey, language) = (&self.state.journey, self.state.settings().language);
        if let Some(&gift) = journey.new_gifts().last() {
            self.effects.push(Effect::Sound(Sound::NewGift));
            say(Label::NewGift(gift), language, &mut self.effects);
        } else if journey.child().gifts().is_empty() {
            say(Label::GardenIsEmpty, language, &mut self.effects);
        }
    }

    fn open_next(&mut self) {
        match self.state.journey.origin() {
            Some(Origin::Stop(index)) if index + 1 < self.state.journey.trail().len() => {
                self.open_puzzle(Origin::Stop(index + 1));
            }
            _ => self.open_endless(),
        }
    }

    fn open_endless(&mut self) {
        let seed = self.state.seed.take(&mut self.effects);
        self.open_puzzle(Origin::Endless(seed));
    }

    fn open_puzzle(&mut self, origin: Origin) {
        if self.state.journey.open(origin) {
            self.go_to(Screen::Puzzle);
            self.drive_puzzle(|puzzle| vec![Cue::PuzzleBegan(puzzle.idea())]);
        }
    }
}
