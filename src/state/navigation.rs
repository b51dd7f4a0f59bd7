//! Which screen is shown, and what lies over it.

use carrot_game::link::LinkError;
use carrot_rules::RecordError;
use carrot_trail::{Idea, ProgressError};

use super::effect::Effects;
use super::gate::Question;
use super::seed::Seed;

/// What fills the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Home,
    /// The saved game is on the board.
    Game,
    /// A finished game is being stepped through. The saved game stays as it is.
    Replay,
    Story,
    Map,
    Puzzle,
    Garden,
}

impl Screen {
    /// Whether it shows a game, and not the first screen or a part of the journey.
    pub fn has_game(self) -> bool {
        matches!(self, Self::Game | Self::Replay | Self::Story)
    }
}

/// What lies over the screen. Any dialog pauses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The pause, which also asks before leaving.
    Menu,
    HowToPlay {
        page: usize,
    },
    /// The child's own choices: her bunny, her company and the game.
    Table,
    /// Who sits on this chair.
    Chair(usize),
    Gate {
        question: Question,
        missed: bool,
    },
    Adults,
    /// Asks whether a new game may replace the one in progress.
    NewGame,
    /// Asks whether a game from a file or a link may replace the one in progress.
    Replace,
    /// Asks whether the progress of the child with this number may be cleared.
    Clear(usize),
    /// A chapter's puzzles, to be printed.
    Sheets(Idea),
}

impl Dialog {
    pub fn is_for_adults(self) -> bool {
        matches!(self, Self::Gate { .. } | Self::Adults | Self::Clear(_) | Self::Sheets(_))
    }
}

/// A message for an adult. It never stands in the way of play.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The stored game could not be opened.
    SetAside(RecordError),
    BadFile(RecordError),
    /// The file is a puzzle, which only `carrot-lab` reads.
    PuzzleFile,
    BadLink(LinkError),
    ProgressSetAside(ProgressError),
    BadProgress(ProgressError),
    ProgressImported,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogRequest {
    Menu,
    HowToPlay {
        page: usize,
    },
    Table,
    Chair(usize),
    Gate,
    Answer(String),
    Clear(usize),
    Sheets(Idea),
    /// Closes the dialog on top.
    Close,
    DismissNotice,
}

#[derive(Default)]
pub struct Navigation {
    screen: Screen,
    /// The last is on top, and is the only one shown.
    dialogs: Vec<Dialog>,
    notice: Option<Notice>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(super) fn answer(&mut self, request: DialogRequest, seed: &Seed, effects: &mut Effects) {
        let mut gate =
            |missed| Dialog::Gate { question: Question::new(seed.take(effects)), missed };
        match (request, self.dialog()) {
            (DialogRequest::Menu, None) if self.screen.has_game() => self.open(Dialog::Menu),
            (DialogRequest::HowToPlay { page }, _) => self.open(Dialog::HowToPlay { page }),
            (DialogRequest::Table, None) => self.open(Dialog::Table),
            (DialogRequest::Chair(chair), Some(Dialog::Table)) => self.open(Dialog::Chair(chair)),
            (DialogRequest::Gate, None | Some(Dialog::Menu)) => self.dialogs = vec![gate(false)],
            (DialogRequest::Answer(answer), Some(Dialog::Gate { question, .. })) => {
                let is_right = question.is_answered_by(&answer);
                self.dialogs = vec![if is_right { Dialog::Adults } else { gate(true) }];
            }
            (DialogRequest::Clear(child), Some(Dialog::Adults)) => self.open(Dialog::Clear(child)),
            (DialogRequest::Sheets(idea), Some(Dialog::Adults)) => self.open(Dialog::Sheets(idea)),
            (DialogRequest::Close, _) => self.close(),
            (DialogRequest::DismissNotice, _) => self.notice = None,
            _ => {}
        }
    }

    /// Lays a dialog over any that is open, or in place of one of its own kind.
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.dialogs.retain(|open| std::mem::discriminant(open) != std::mem::discriminant(&dialog));
        self.dialogs.push(dialog);
    }

    pub(super) fn close(&mut self) {
        self.dialogs.pop();
    }

    pub(super) fn is_open(&self, dialog: Dialog) -> bool {
        self.dialogs.contains(&dialog)
    }

    /// Goes to a screen with nothing over it.
    pub(super) fn go_to(&mut self, screen: Screen) {
        *self = Self { screen, ..Self::default() };
    }

    /// Changes the screen under whatever is open.
    pub(super) fn set_screen(&mut self, screen: Screen) {
        self.screen = screen;
    }

    pub(super) fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }
}
