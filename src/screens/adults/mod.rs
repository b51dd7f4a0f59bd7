//! The adults' page, behind the gate.

mod carry;
mod form;
mod gate;
mod link_field;
mod players;
mod rules;
mod switches;
pub mod trail;
pub mod troubles;

use carrot_game::Save;
use carrot_rules::reading::Kind;
use carrot_trail::Progress;
use yew::prelude::*;

use super::Page;
use super::print::PaperGame;
use crate::components::Modal;
use crate::parts::{Dialog, Effect, FileKind, Notice, Parts, Question, Route};
use crate::settings::Switch;
use crate::text::Label;
use form::Section;
use gate::GateForm;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Opens a question of this page's own.
    Ask(Dialog),
    AddChild,
    /// Agrees to clear the child, or to remove the save, that the dialog asks about.
    Erase,
    /// The text of a file that has been chosen.
    Open(String),
    ExportGame(Box<Save>),
    ExportProgress,
    ExportSetAside(String),
    CopyLink,
    Print,
    Install,
}

/// The games that the page holds.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    pub stored: Option<&'a Save>,
    /// The stored game, if it is on the board.
    pub on_board: Option<&'a Save>,
    pub replayed: Option<&'a Save>,
}

pub fn update(message: Message, parts: &mut Parts) -> Option<Route> {
    match (message, parts.dialogs.top().cloned()) {
        (Message::Open(text), _) => return open_file(&text, parts),
        (Message::Ask(question), Some(Dialog::Adults)) => parts.dialogs.open(question),
        (Message::AddChild, Some(Dialog::Adults)) => {
            parts.children.edit(Progress::add_child, &mut parts.effects)
        }
        (Message::Erase, Some(Dialog::Clear(number))) => {
            parts.children.edit(|all| all.clear(number), &mut parts.effects);
            parts.dialogs.close();
        }
        (Message::Erase, Some(Dialog::Remove(text))) => {
            parts.effects.push(Effect::RemoveSetAside(text));
            parts.dialogs.close();
        }
        (Message::Ask(_) | Message::AddChild | Message::Erase, _) => {}
        (Message::ExportGame(save), _) => {
            parts.effects.push(Effect::Download(FileKind::Game, save.to_json()))
        }
        (Message::ExportProgress, _) => {
            parts
                .effects
                .push(Effect::Download(FileKind::Progress, parts.children.progress().to_json()));
        }
        (Message::ExportSetAside(text), _) => {
            parts.effects.push(Effect::Download(FileKind::SetAside, text))
        }
        (Message::CopyLink, _) => parts.effects.push(Effect::CopyLink),
        (Message::Print, _) => parts.effects.push(Effect::Print),
        (Message::Install, _) => parts.effects.push(Effect::Install),
    }
    None
}

/// What a file holds decides what is done with it, whichever button was pressed.
fn open_file(text: &str, parts: &mut Parts) -> Option<Route> {
    let notice = match Kind::of(text) {
        Some(Kind::Progress) => match parts.children.progress().with_file(text) {
            Ok(sum) => {
                parts.children.edit(|all| *all = sum, &mut parts.effects);
                Notice::ProgressImported
            }
            Err(error) => Notice::BadProgress(error),
        },
        Some(Kind::Puzzle) => Notice::PuzzleFile,
        Some(Kind::Game) | None => match Save::read(text, parts.take_seed()) {
            Ok(save) => return Some(Route::Open(save.exported().into())),
            Err(error) => Notice::BadFile(error),
        },
    };
    parts.dialogs.notify(notice);
    None
}

pub fn gate(question: Question, missed: bool) -> Html {
    html! { <Modal title={Label::Adults} class="dialog high"><GateForm {question} {missed} /></Modal> }
}

/// What the page prints as while this dialog is open.
pub fn sheets(page: Page, dialog: &Dialog) -> Option<Html> {
    match *dialog {
        Dialog::Adults => Some(html! { <PaperGame /> }),
        Dialog::Sheets(idea) => Some(trail::sheets(page, idea)),
        _ => None,
    }
}

pub fn view(page: Page, games: Games, send: &Callback<Message>) -> Html {
    let language = page.parts.language();
    let privacy = if page.parts.device.abilities().is_on_portal {
        Label::PortalPrivacy
    } else {
        Label::Privacy
    };
    html! {
        <Modal title={Label::Adults} class="dialog adults" close_first=true>
            <div class="scrolls">
                {troubles::section(page, send)}
                {players::section(page, games.on_board)}
                {rules::section(page)}
                if page.parts.is_on(Switch::Journey) {
                    {trail::section(page, send)}
                }
                {switches::section(page)}
                {carry::section(page, games, send)}
                <Section title={Label::About}>
                    <p>{language.label(Label::Teaches)}</p>
                    <p>{language.label(privacy)}</p>
                </Section>
            </div>
        </Modal>
    }
}
