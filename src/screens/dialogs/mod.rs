//! What can lie over a screen.

mod boards;
pub mod table;

use carrot_game::{Colour, Save};
use yew::prelude::*;

use super::Page;
use crate::art::Art;
use crate::components::{Button, Illustration, Modal, game_picture, tool};
use crate::lesson::Lesson;
use crate::parts::{DialogRequest, Notice, Parts, Request, Route};
use crate::text::{Label, Phrase, Topic};

pub fn menu(page: Page, is_in_replay: bool) -> Html {
    let way_out = if is_in_replay { Route::Resume } else { Route::Home };
    html! {
        <Modal title={Label::Menu}>
            <div class="row">
                <Button onclick={page.asks(way_out)} name={Label::Leave} id="leave" class="card" icon={Art::ICON_HOME} captioned=true />
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::Resume} id="resume" class="round go" icon={Art::ICON_PLAY} first=true />
                <Button onclick={page.asks(DialogRequest::Gate(Topic::About))} name={Label::Adults} id="adults" class="card unscanned"
                    icon={Art::ICON_ADULTS} captioned=true />
            </div>
            <Button onclick={page.asks(DialogRequest::Gate(Topic::Bedtime))} name={Label::Topic(Topic::Bedtime)} id="to-bedtime"
                class="pill unscanned to-bedtime" icon={Art::MOON} captioned=true />
        </Modal>
    }
}

pub fn how_to_play(page: Page, book: &[Lesson], colour: Colour, number: usize) -> Html {
    let Some(&lesson) = book.get(number).or(book.last()) else { return Html::default() };
    let label = Label::Lesson(lesson);
    let turn_to = |number| page.asks(DialogRequest::HowToPlay { page: number });
    html! {
        <Modal title={Label::HowToPlay} class="dialog book">
            <div key={number}><Illustration {label} {colour} /></div>
            <div key="rest">
                <p aria-live="polite" data-testid="page">{page.parts.language().label(label)}</p>
                <div class="dots">
                    for dot in 0..book.len() {
                        <div class={(dot == number).then_some("here")} />
                    }
                </div>
                <div class="row">
                    <Button onclick={turn_to(number.saturating_sub(1))} name={Label::Back} id="back" class="round big mirrored"
                        icon={Art::ICON_NEXT} disabled={number == 0} />
                    {tool(Label::Listen, Art::ICON_SOUND, "listen", turn_to(number))}
                    if number + 1 < book.len() {
                        <Button onclick={turn_to(number + 1)} name={Label::Next} id="next" class="round big" icon={Art::ICON_NEXT} first=true />
                    } else {
                        <Button onclick={page.asks(DialogRequest::Close)} name={Label::Resume} id="next" class="round go" icon={Art::ICON_PLAY} first=true />
                    }
                </div>
            </div>
        </Modal>
    }
}

/// Either answer leads to a game.
pub fn new_or_waiting(page: Page, new: &Save) -> Html {
    let words = [Label::NewGameQuestion, Label::NewGame];
    either(page, words, Route::Resume.into(), page.parts.waiting_game(), new)
}

/// For a game from a link or a file.
pub fn keep_or_replace(page: Page, old: Option<&Save>, new: &Save) -> Html {
    either(page, [Label::ReplaceQuestion, Label::Replace], DialogRequest::Close.into(), old, new)
}

/// Shows the unfinished game beside the one that would take its place.
fn either(
    page: Page,
    [question, yes]: [Label; 2],
    keep: Request,
    old: Option<&Save>,
    new: &Save,
) -> Html {
    html! {
        <Modal title={Label::WhichGame}>
            <p>{page.parts.language().label(question)}</p>
            <div class="row">
                <Button onclick={page.asks(keep)} name={Label::Keep} id="keep" class="card either" first=true captioned=true>
                    {old.map(game_picture)}
                </Button>
                <Button onclick={page.asks(Route::Begin(new.clone().into()))} name={yes} id="replace" class="card either" captioned=true>
                    {game_picture(new)}
                </Button>
            </div>
        </Modal>
    }
}

pub fn notice(page: Page) -> Html {
    html! {
        if !page.parts.dialogs.notices.is_empty() {
            <div class="notice" role="alert" data-testid="notice">
                <div>
                    for notice in &page.parts.dialogs.notices {
                        <p>{explain(notice, page.parts)}</p>
                    }
                </div>
                {tool(Label::Close, Art::ICON_CLOSE, "dismiss", page.asks(DialogRequest::DismissNotice))}
            </div>
        }
    }
}

fn explain(notice: &Notice, parts: &Parts) -> String {
    let language = parts.language();
    let (what, why) = match notice {
        Notice::SetAside(error) => (Label::SetAside, Phrase::BadRecord(error)),
        Notice::BadFile(error) => (Label::CannotOpenFile, Phrase::BadRecord(error)),
        Notice::BadLink(error) => (Label::CannotOpen, Phrase::BadLink(*error)),
        Notice::ProgressSetAside(error) => (Label::ProgressSetAside, Phrase::BadProgress(error)),
        Notice::BadProgress(error) => (Label::CannotImport, Phrase::BadProgress(error)),
        Notice::PuzzleFile => return language.label(Label::PuzzleFile).into(),
        Notice::ProgressImported if !parts.storage.holds_progress() => {
            return language.label(Label::ImportedUnsaved).into();
        }
        Notice::ProgressImported => return language.label(Label::ProgressImported).into(),
    };
    format!("{} {}", language.label(what), language.phrase(why))
}
