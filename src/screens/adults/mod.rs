//! The adults' page, behind the gate.

mod about;
mod bedtime;
mod carry;
pub mod children;
mod form;
mod gate;
mod link_field;
mod players;
mod rules;
mod switches;
pub mod teachers;
pub mod troubles;

use carrot_game::Save;
use carrot_rules::reading::Kind;
use carrot_trail::{Progress, Recipient};
use yew::prelude::*;

use super::Page;
use super::print::PaperGame;
use crate::art::Art;
use crate::components::{Button, Modal};
use crate::parts::{Dialog, DialogRequest, Effect, FileKind, Notice, Parts, Question, Route};
use crate::text::{Label, Topic};
use form::Scrolls;
use gate::GateForm;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Opens a question of this page's own.
    Ask(Dialog),
    AddChild,
    /// Says whose the child at this place in a file is.
    Assign(usize, Recipient),
    /// Adds that file's children to those who have been named.
    Import,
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
        (Message::AddChild, Some(Dialog::Adults)) => _ = parts.add_child(),
        (Message::Assign(index, recipient), Some(Dialog::Whose(file, mut recipients))) => {
            recipients.get_mut(index).into_iter().for_each(|it| *it = recipient);
            parts.dialogs.open(Dialog::Whose(file, recipients));
        }
        (Message::Import, Some(Dialog::Whose(file, recipients))) => {
            parts.dialogs.close();
            import(&file, &recipients, parts);
        }
        (Message::Erase, Some(Dialog::Clear(number))) => {
            parts.children.edit(|all| all.clear(number), &mut parts.effects);
            parts.dialogs.close();
        }
        (Message::Erase, Some(Dialog::Remove(text))) => {
            parts.effects.push(Effect::RemoveSetAside(text));
            parts.dialogs.close();
        }
        (
            Message::Ask(_)
            | Message::AddChild
            | Message::Assign(..)
            | Message::Import
            | Message::Erase,
            _,
        ) => {}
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
        Some(Kind::Progress) => match Progress::from_file(text) {
            Ok(file) if parts.children.progress().is_new() => {
                import(&file, &parts.children.progress().same_places(&file), parts);
                return None;
            }
            Ok(file) => {
                let nobody = vec![Recipient::Nobody; file.children().count()];
                parts.dialogs.open(Dialog::Whose(file.into(), nobody));
                return None;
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

fn import(file: &Progress, recipients: &[Recipient], parts: &mut Parts) {
    if recipients.contains(&Recipient::NewChild) && !parts.children.progress().is_new() {
        parts.make_profile();
    }
    let notice = match parts.children.progress().with_file(file, recipients) {
        Ok(sum) => {
            parts.children.edit(|all| *all = sum, &mut parts.effects);
            Notice::ProgressImported
        }
        Err(error) => Notice::BadProgress(error),
    };
    parts.dialogs.notify(notice);
}

pub fn gate(question: Question, missed: bool) -> Html {
    html! { <Modal title={Label::Adults} class="dialog high"><GateForm {question} {missed} /></Modal> }
}

/// What the page prints as while this dialog is open.
pub fn sheets(page: Page, dialog: &Dialog) -> Option<Html> {
    match *dialog {
        Dialog::Adults if page.parts.dialogs.topic == Topic::Sharing => {
            Some(html! { <PaperGame /> })
        }
        Dialog::Sheets(idea) => Some(teachers::sheets(page, idea)),
        _ => None,
    }
}

pub fn view(page: Page, games: Games, send: &Callback<Message>) -> Html {
    let topic = page.parts.dialogs.topic;
    let content = match topic {
        Topic::About => about::section(page, send),
        Topic::Players => {
            html! { <>{players::section(page, games.on_board)}{rules::section(page)}</> }
        }
        Topic::Children => children::section(page, send),
        Topic::Bedtime => {
            bedtime::section(page, games.on_board.is_some_and(|it| !it.is_finished()))
        }
        Topic::Access => switches::section(page),
        Topic::Sharing => carry::section(page, games, send),
        Topic::Teachers => teachers::section(page, send),
    };
    let back = html! {
        if topic != Topic::About {
            <Button onclick={page.asks(DialogRequest::Topic(Topic::About))} name={Label::Back} id="topics" class="round mirrored" icon={Art::ICON_NEXT} />
        }
    };
    let waits = games
        .on_board
        .or(page.parts.waiting_game())
        .is_some_and(|it| it.table_has_changed && !it.is_finished());
    html! {
        <Modal title={Label::Topic(topic)} class="dialog adults" close_first=true {back}>
            <Scrolls key={topic as usize} place={page.parts.dialogs.scrolled.clone()}>
                {troubles::section(page, send)}
                {content}
            </Scrolls>
            <p key="waits" class="waits" role="status" data-testid="waits">
                {(waits && topic == Topic::Players).then(|| page.parts.language().label(Label::WaitsForNextGame))}
            </p>
        </Modal>
    }
}
