//! The adults' page: what each chapter teaches, how far each child has come, and her progress as a
//! file.

use carrot_trail::{Child, Idea, Medal, Progress, Stop};
use yew::prelude::*;

use super::Message;
use super::form::{FileButton, Section, Toggle};
use crate::art::Art;
use crate::components::{Button, ChildPicture, Icon, Modal, sends};
use crate::parts::{Dialog, DialogRequest};
use crate::screens::Page;
use crate::screens::print::PaperPuzzles;
use crate::settings::{Change, Switch};
use crate::text::{Label, Phrase};

pub fn section(page: Page, send: &Callback<Message>) -> Html {
    let (language, progress) = (page.parts.language(), page.parts.children.progress());
    let is_whole = page.parts.is_on(Switch::WholeTrail);
    html! {
        <Section title={Label::Trail}>
            <p class="note">{language.label(Label::TrailNote)}</p>
            <ol class="chapters">
                for idea in Idea::ALL {
                    {chapter(page, idea, send)}
                }
            </ol>
            for (number, child) in progress.children() {
                <div class="options child" data-testid="child-progress">
                    <ChildPicture {number} />
                    <span>{format!("{}. {}", language.label(Label::Child(number)), language.phrase(harvest(child)))}</span>
                    <Button onclick={sends(send, Message::Ask(Dialog::Clear(number)))} id="clear-child" class="pill"
                        name={format!("{}: {}", language.label(Label::Clear), language.label(Label::Child(number)))}>
                        {language.label(Label::Clear)}
                    </Button>
                </div>
            }
            <div class="options">
                if progress.children().count() < Progress::MOST_CHILDREN {
                    <Button onclick={sends(send, Message::AddChild)} name={Label::AddChild} id="add-child" class="pill" captioned=true />
                }
                if page.parts.device.abilities().download {
                    <Button onclick={sends(send, Message::ExportProgress)} name={Label::ExportProgress} id="export-progress" class="pill" captioned=true />
                }
                <FileButton name={Label::ImportProgress} id="import-progress" {send} />
            </div>
            <Toggle onclick={page.asks(Change::Switch(Switch::WholeTrail, !is_whole))} on={is_whole} id={Switch::WholeTrail.key()}
                label={Label::WholeTrail} note={Label::WholeTrailNote} />
        </Section>
    }
}

fn harvest(child: &Child) -> Phrase<'static> {
    Phrase::Harvest { carrots: child.carrots(), golden: child.golden_carrots(), to_next_gift: None }
}

fn stops(page: Page<'_>, idea: Idea) -> impl Iterator<Item = &Stop> {
    page.parts.children.trail().iter().filter(move |stop| stop.idea == idea)
}

fn chapter(page: Page, idea: Idea, send: &Callback<Message>) -> Html {
    let language = page.parts.language();
    let title = language.label(Label::Chapter(idea));
    let with = |child: &Child, medal| {
        stops(page, idea).filter(|stop| child.medal(stop) >= Some(medal)).count()
    };
    html! {
        <li data-testid="chapter">
            <p>{format!("{}. {title}", idea.chapter())}<span class="note">{language.label(Label::Skill(idea))}</span></p>
            for (number, child) in page.parts.children.progress().children() {
                <span class="tally">
                    <ChildPicture {number} />
                    <span class="unseen">{language.label(Label::Child(number))}</span>
                    {format!("{}/{}", with(child, Medal::Safe), stops(page, idea).count())}
                    <Icon art={Art::CARROT_GOLDEN} />
                    <span class="unseen">{language.label(Label::Medal(Some(Medal::Golden)))}</span>
                    {with(child, Medal::Golden)}
                </span>
            }
            if page.parts.device.abilities().print {
                <Button onclick={sends(send, Message::Ask(Dialog::Sheets(idea)))} id="sheets" class="pill"
                    name={format!("{}: {title}", language.label(Label::PrintSheets))}>
                    {language.label(Label::PrintSheets)}
                </Button>
            }
        </li>
    }
}

pub fn clear_question(page: Page, number: usize, send: &Callback<Message>) -> Html {
    html! {
        <Modal title={Label::Child(number)} class="dialog asking">
            <ChildPicture {number} />
            <p>{page.parts.language().label(Label::ClearQuestion)}</p>
            <div class="options">
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::Cancel} id="keep" class="pill" captioned=true first=true />
                <Button onclick={sends(send, Message::Erase)} name={Label::Clear} id="clear" class="pill" captioned=true />
            </div>
        </Modal>
    }
}

pub fn print_offer(page: Page, idea: Idea, send: &Callback<Message>) -> Html {
    html! {
        <Modal title={Label::Chapter(idea)} class="dialog asking">
            <p>{page.parts.language().label(Label::SheetsNote)}</p>
            <Button onclick={sends(send, Message::Print)} name={Label::PrintSheets} id="print" class="pill" captioned=true first=true />
        </Modal>
    }
}

pub fn sheets(page: Page, idea: Idea) -> Html {
    let puzzles: Vec<_> = stops(page, idea).map(|stop| stop.puzzle).collect();
    html! { <PaperPuzzles {idea} {puzzles} /> }
}
