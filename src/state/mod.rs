//! The reducer: everything the page knows, and how an [`Action`] changes it.
//!
//! Nothing here does I/O, reads a clock or draws entropy. What must happen outside is
//! returned as [`Effect`]s, so whole games run in native tests.

mod action;
mod effect;
pub mod game;
mod gate;
mod host;
mod keeping;
mod lesson;
mod narration;
mod pacing;
pub mod save;
pub mod settings;
mod start;
mod taps;
#[cfg(test)]
mod tests;

pub use action::{Action, Tap};
pub use effect::{Alarm, Ambience, Effect, Focus, Sound, Timer};
pub use gate::Question;
pub use keeping::{Notice, StorageFault};
pub use lesson::Lesson;
pub use narration::result;
pub use start::{Abilities, Start};

use game::Game;
use host::Host;
use narration::Narration;
use pacing::Pacing;
use save::Save;
use settings::Settings;

/// What fills the page.
pub enum Screen {
    Home,
    /// [`State::game`] is on the board.
    Game,
    /// A finished game is being stepped through. The game in progress stays as it is.
    Replay(Box<Game>),
}

/// What lies over the screen. Any dialog pauses the game.
pub enum Dialog {
    /// The pause, which also asks before leaving.
    Menu,
    HowToPlay(Lesson),
    /// Who sits on this chair of the first screen.
    Chair(usize),
    Gate {
        question: Question,
        missed: bool,
    },
    Adults,
    /// Asks whether this opened game may replace the one in progress.
    Replace(Box<Save>),
}

/// How the game can be put on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    Unavailable,
    /// The browser offers a prompt.
    Offered,
    /// Through the share menu, as on iOS.
    ByHand,
}

pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The saved game, which is still here after it has been left for the first screen.
    pub game: Option<Game>,
    pub notice: Option<Notice>,
    pub narration: Narration,
    pub pacing: Pacing,
    pub host: Host,
    pub abilities: Abilities,
    pub install: Install,
    pub offline_ready: bool,
    pub storage_fault: Option<StorageFault>,
    /// Saves that could not be opened, as they were found.
    pub set_aside: Vec<String>,
    /// Whether the table was changed after the game began, so that "again" should use it.
    table_changed: bool,
    hidden: bool,
    /// Entropy for the next game.
    seed: u64,
    /// What the action in hand has asked for so far.
    effects: Vec<Effect>,
}

impl State {
    /// Applies an action, and returns what must now happen outside, in order.
    pub fn reduce(&mut self, action: Action) -> Vec<Effect> {
        let before = self.moment();
        let tapped = matches!(action, Action::Tap(_));
        match action {
            Action::Tap(tap) => self.tap(tap),
            Action::Alarm(alarm) => self.ring(alarm),
            Action::Hidden(hidden) => self.hidden = hidden,
            Action::Focused(focused) => self.report_focus(focused),
            Action::Host(message) => self.hear_host(&message),
            Action::Seed(seed) => self.seed = seed,
            Action::Stored(text) => self.adopt(text),
            Action::StorageFault(fault) => self.storage_fault = fault,
            Action::File(bytes) => self.open(Save::read(&bytes, self.seed)),
            Action::Fragment(fragment) => self.open_link(&fragment),
            Action::Install(install) => self.install = install,
            Action::OfflineReady => self.offline_ready = true,
        }
        self.settle(Some(before), tapped)
    }

    /// The game on the board.
    pub fn shown(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Home => None,
            Screen::Game => self.game.as_ref(),
            Screen::Replay(game) => Some(game),
        }
    }

    /// The saved game, if it is unfinished.
    pub fn in_progress(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.position().is_over())
    }

    /// Whether the game's clock stands still.
    pub fn is_paused(&self) -> bool {
        self.dialog.is_some() || self.is_asleep()
    }

    fn is_asleep(&self) -> bool {
        self.hidden || self.host.paused
    }

    /// Lets the game on the board do something, then saves and tells what it did.
    fn drive(&mut self, act: impl FnOnce(&mut Game, &Settings)) {
        let game = match (&mut self.screen, &mut self.game) {
            (Screen::Replay(game), _) => &mut **game,
            (Screen::Game, Some(game)) => game,
            _ => return,
        };
        act(game, &self.settings);
        let cues = game.take_cues();
        if cues.is_empty() {
            return;
        }
        self.pacing.step += 1;
        if matches!(self.screen, Screen::Game) && cues.iter().any(game::Cue::changes_record) {
            self.save_game();
        }
        for cue in cues {
            self.narrate(cue);
        }
    }

    /// Puts a game on the board as the one in progress.
    fn seat(&mut self, save: Save) {
        self.game = Some(Game::new(save));
        self.show(Screen::Game);
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.narration.clear();
        self.pacing.step += 1;
        self.drive(|game, _| game.announce());
    }

    /// Starts a game, new or carried here, in place of the saved one.
    fn begin(&mut self, save: Save) {
        self.dialog = None;
        self.notice = None;
        self.table_changed = false;
        self.seat(save);
        self.save_game();
        self.report_start();
        self.effects.push(Effect::DrawSeed);
    }

    fn begin_at_table(&mut self) {
        if let Ok(save) = self.settings.table.new_game(self.seed) {
            self.begin(save);
        }
    }
}
