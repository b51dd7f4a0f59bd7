//! The adults' page, behind the gate.

mod carry;
mod form;
mod gate;
mod link_field;
mod players;
mod rules;
mod switches;
pub mod trail;

use carrot_game::Save;
use carrot_rules::reading::Kind;
use carrot_trail::Progress;
use yew::prelude::*;

use super::Page;
use super::print::PaperGame;
use crate::components::{Button, Modal, sends};
use crate::parts::{Dialog, Effect, FileKind, Notice, Parts, Question, Route, StorageFault};
use crate::settings::Switch;
use crate::text::Label;
use form::Section;
use gate::GateForm;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Opens a question of this page's own.
    Ask(Dialog),
    AddChild,
    /// Agrees to clear the child that the dialog asks about.
    Clear,
    /// The text of a file that has been chosen.
    Open(String),
    ExportGame(Box<Save>),
    ExportProgress,
    /// Each holds an index into the saves that were set aside.
    ExportSetAside(usize),
    RemoveSetAside(usize),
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
    let dialog = parts.dialogs.top().cloned();
    let set_aside = |index: usize| Some(parts.storage.set_aside.get(index)?.text.clone());
    match (message, dialog) {
        (Message::Open(text), _) => return open_file(&text, parts),
        (Message::Ask(question), Some(Dialog::Adults)) => parts.dialogs.open(question),
        (Message::AddChild, Some(Dialog::Adults)) => {
            parts.children.edit(Progress::add_child, &mut parts.effects)
        }
        (Message::Clear, Some(Dialog::Clear(number))) => {
            parts.children.edit(|all| all.clear(number), &mut parts.effects);
            parts.dialogs.close();
        }
        (Message::Ask(_) | Message::AddChild | Message::Clear, _) => {}
        (Message::ExportGame(save), _) => {
            parts.effects.push(Effect::Download(FileKind::Game, save.to_json()))
        }
        (Message::ExportProgress, _) => {
            parts
                .effects
                .push(Effect::Download(FileKind::Progress, parts.children.progress().to_json()));
        }
        (Message::ExportSetAside(index), _) => {
            parts.effects.push(Effect::Download(FileKind::SetAside, set_aside(index)?))
        }
        (Message::RemoveSetAside(index), _) => {
            parts.effects.push(Effect::RemoveSetAside(set_aside(index)?))
        }
        (Message::CopyLink, _) => parts.effects.push(Effect::CopyLink),
        (Message::Print, _) => parts.effects.push(Effect::Print),
        (Message::Install, _) => parts.effects.push(Effect::Install),
    }
    None
}

/// What a file holds decides what is done with it, whichever button was pressed.
fn open_file(text: &str, parts: &mut Parts) -> Option<Route> {
    parts.dialogs.notice = Some(match Kind::of(text) {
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
    });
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
                {troubles(page, send)}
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

/// What an adult should know before anything else.
fn troubles(page: Page, send: &Callback<Message>) -> Html {
    let language = page.parts.language();
    let fault = page.parts.storage.fault.map(|fault| match fault {
        StorageFault::Blocked => Label::StorageBlocked,
        StorageFault::Full => Label::StorageFull,
    });
    html! {
        <div class="news">
            if let Some(fault) = fault {
                <p class="trouble">{language.label(fault)}</p>
            }
            for (index, save) in page.parts.storage.set_aside.iter().enumerate() {
                <div class="trouble">
                    <p><time>{save.date.clone()}</time>{" "}{language.label(Label::SetAside)}</p>
                    <div class="options">
                        if page.parts.device.abilities().download {
                            <Button onclick={sends(send, Message::ExportSetAside(index))} name={Label::ExportSetAside}
                                id="export-set-aside" class="pill" captioned=true />
                        }
                        <Button onclick={sends(send, Message::RemoveSetAside(index))} name={Label::RemoveSetAside}
                            id="remove-set-aside" class="pill" captioned=true />
                    </div>
                </div>
            }
        </div>
    }
}
