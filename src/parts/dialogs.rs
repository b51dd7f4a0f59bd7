//! What lies over a screen: the dialogs, and a notice for an adult.

use std::cell::Cell;
use std::mem::discriminant;
use std::rc::Rc;

use carrot_game::Save;
use carrot_game::link::LinkError;
use carrot_rules::RecordError;
use carrot_trail::{Idea, Progress, ProgressError, Recipient};

use super::gate::Question;
use crate::text::Topic;

/// Any dialog pauses the game.
#[derive(Clone, Debug, PartialEq)]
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
        /// The part of the adults' page that it leads to.
        topic: Topic,
    },
    Adults,
    /// Asks whose each child of a file is, and holds the answers so far.
    Whose(Box<Progress>, Vec<Recipient>),
    /// Asks whether this new game may replace the unfinished one.
    NewGame(Box<Save>),
    /// Asks the same of a game from elsewhere.
    Replace(Box<Save>),
    /// Asks whether the progress of the child with this number may be cleared.
    Clear(usize),
    /// Asks whether this text, which was set aside, may be removed.
    Remove(String),
    /// A chapter's puzzles, to be printed.
    Sheets(Idea),
}

impl Dialog {
    pub fn is_for_adults(&self) -> bool {
        matches!(
            self,
            Self::Gate { .. }
                | Self::Adults
                | Self::Whose(..)
                | Self::Clear(_)
                | Self::Remove(_)
                | Self::Sheets(_)
        )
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
    Gate(Topic),
    Answer(String),
    Topic(Topic),
    /// Closes the dialog on top.
    Close,
    DismissNotice,
}

#[derive(Default)]
pub struct Dialogs {
    /// The last is on top, and is the only one shown.
    stack: Vec<Dialog>,
    pub notices: Vec<Notice>,
    pub topic: Topic,
    /// How far the adults' page is scrolled, kept while another dialog takes its place.
    pub scrolled: Rc<Cell<i32>>,
}

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.stack.last()
    }

    /// The game from elsewhere that waits for an answer.
    pub fn offered_game(&self) -> Option<&Save> {
        self.stack
            .iter()
            .find_map(|it| if let Dialog::Replace(save) = it { Some(&**save) } else { None })
    }

    /// `seed` picks the gate's question.
    pub fn answer(&mut self, request: DialogRequest, seed: u64) {
        let gate = |missed, topic| Dialog::Gate { question: Question::new(seed), missed, topic };
        match (request, self.top()) {
            (DialogRequest::Menu, None) => self.open(Dialog::Menu),
            (DialogRequest::HowToPlay { page }, _) => self.open(Dialog::HowToPlay { page }),
            (DialogRequest::Table, None) => self.open(Dialog::Table),
            (DialogRequest::Chair(chair), Some(Dialog::Table)) => self.open(Dialog::Chair(chair)),
            (DialogRequest::Gate(topic), None | Some(Dialog::Menu)) => {
                self.stack = vec![gate(false, topic)]
            }
            (DialogRequest::Topic(topic), Some(Dialog::Adults)) => self.turn_to(topic),
            (DialogRequest::Answer(answer), Some(&Dialog::Gate { question, topic, .. })) => {
                let is_right = question.is_answered_by(&answer);
                self.stack = vec![if is_right { Dialog::Adults } else { gate(true, topic) }];
                self.turn_to(topic);
            }
            (DialogRequest::Close, _) => self.close(),
            (DialogRequest::DismissNotice, _) => self.notices.clear(),
            _ => {}
        }
    }

    fn turn_to(&mut self, topic: Topic) {
        self.topic = topic;
        self.scrolled.set(0);
    }

    /// Shows a notice in place of the last, but beside one that says what has been set aside.
    pub fn notify(&mut self, notice: Notice) {
        let is_loss = |it: &Notice| matches!(it, Notice::SetAside(_) | Notice::ProgressSetAside(_));
        self.notices.retain(|shown| is_loss(shown) && discriminant(shown) != discriminant(&notice));
        self.notices.push(notice);
    }

    /// Lays a dialog over any that is open, or in place of one of its own kind.
    pub fn open(&mut self, dialog: Dialog) {
        self.stack.retain(|open| discriminant(open) != discriminant(&dialog));
        self.stack.push(dialog);
    }

    pub fn close(&mut self) {
        self.stack.pop();
    }
}
