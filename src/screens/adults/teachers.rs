//! The adults' page: a lesson for a class, and what each chapter of the trail teaches.

use carrot_trail::{Child, Idea, Medal, Stop};
use yew::prelude::*;

use super::Message;
use super::form::Section;
use super::switches::{Row, toggles};
use crate::art::Art;
use crate::components::{Button, Modal, child_picture, icon, sends};
use crate::parts::Dialog;
use crate::screens::Page;
use crate::screens::print::PaperPuzzles;
use crate::settings::Switch;
use crate::text::Label;

const SWITCHES: [Row; 3] = [
    (Switch::Classroom, Label::Classroom, Some(Label::ClassroomNote)),
    (Switch::CountByHand, Label::CountByHand, Some(Label::CountByHandNote)),
    (Switch::WholeTrail, Label::WholeTrail, Some(Label::WholeTrailNote)),
];

pub fn section(page: Page, send: &Callback<Message>) -> Html {
    let (language, has_trail) = (page.parts.language(), page.parts.is_on(Switch::Journey));
    html! {
        <>
            <div class="columns">{toggles(page, &SWITCHES[..if has_trail { 3 } else { 2 }])}</div>
            if has_trail {
                <Section title={Label::ClassLesson}>
                    for paragraph in language.label(Label::ClassLessonText).lines() {
                        <p>{paragraph}</p>
                    }
                </Section>
                <Section title={Label::Trail}>
                    <p class="note">{language.label(Label::TrailNote)}</p>
                    <ol class="chapters">
                        for idea in Idea::ALL {
                            {chapter(page, idea, send)}
                        }
                    </ol>
                </Section>
            }
        </>
    }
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
                    {child_picture(number)}
                    <span class="unseen">{language.label(Label::Child(number))}</span>
                    {format!("{}/{}", with(child, Medal::Safe), stops(page, idea).count())}
                    {icon(Art::CARROT_GOLDEN.draw())}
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
