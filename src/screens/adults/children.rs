//! The adults' page: the children, and their progress as a file.

use carrot_trail::{Child, Progress, Recipient};
use yew::prelude::*;

use super::Message;
use super::form::{OptionGroup, file_button};
use crate::components::{Button, Modal, child_picture, pill, sends};
use crate::parts::{Dialog, DialogRequest};
use crate::screens::Page;
use crate::text::{Label, Phrase};

pub fn section(page: Page, send: &Callback<Message>) -> Html {
    let (language, progress) = (page.parts.language(), page.parts.children.progress());
    html! {
        <>
            <p>{language.label(Label::ChildrenNote)}</p>
            for (number, child) in progress.children() {
                <div class="options child" data-testid="child-progress">
                    {summary(page, number, child)}
                    <Button onclick={sends(send, Message::Ask(Dialog::Clear(number)))} id="clear-child" class="pill"
                        name={format!("{}: {}", language.label(Label::Clear), language.label(Label::Child(number)))}>
                        {language.label(Label::Clear)}
                    </Button>
                </div>
            }
            <div class="options">
                if progress.free_place().is_some() {
                    {pill(Label::AddChild, "add-child", sends(send, Message::AddChild))}
                }
                if page.parts.device.abilities().download {
                    {pill(Label::ExportProgress, "export-progress", sends(send, Message::ExportProgress))}
                }
                {file_button(page, Label::ImportProgress, "import-progress", send)}
            </div>
        </>
    }
}

fn name(page: Page, number: usize, child: &Child) -> String {
    let typed = Some(child.profile().name.trim()).filter(|name| !name.is_empty());
    typed.unwrap_or(page.parts.language().label(Label::Child(number))).into()
}

fn summary(page: Page, number: usize, child: &Child) -> Html {
    let harvest = Phrase::Harvest {
        carrots: child.carrots(),
        golden: child.golden_carrots(),
        to_next_gift: None,
    };
    html! {
        <>
            {child_picture(number)}
            <span><bdi>{name(page, number, child)}</bdi>{". "}{page.parts.language().phrase(harvest)}</span>
        </>
    }
}

/// Shows each child of a file, and asks whose progress it is.
pub fn whose(
    page: Page,
    file: &Progress,
    recipients: &[Recipient],
    send: &Callback<Message>,
) -> Html {
    let (language, progress) = (page.parts.language(), page.parts.children.progress());
    let ours = progress
        .children()
        .map(|(number, child)| (Recipient::Child(number), name(page, number, child)));
    let new = progress
        .free_place()
        .map(|_| (Recipient::NewChild, language.label(Label::NewChild).into()));
    let options: Vec<_> = ours
        .chain(new)
        .chain([(Recipient::Nobody, language.label(Label::LeaveOut).into())])
        .collect();
    html! {
        <Modal title={Label::WhoseFile} class="dialog adults" close_first=true>
            <div class="scrolls">
                for (index, ((number, child), chosen)) in file.children().zip(recipients).enumerate() {
                    <div class="options child" data-testid="file-child">{summary(page, number, child)}</div>
                    <OptionGroup title={Label::AddTo}>
                        for (recipient, name) in &options {
                            <Button onclick={sends(send, Message::Assign(index, *recipient))} name={name.clone()} id="recipient" class="pill"
                                captioned=true pressed={recipient == chosen} />
                        }
                    </OptionGroup>
                }
                if recipients.iter().any(|&it| it != Recipient::Nobody) {
                    {pill(Label::Done, "import", sends(send, Message::Import))}
                }
            </div>
        </Modal>
    }
}

pub fn clear_question(page: Page, number: usize, send: &Callback<Message>) -> Html {
    html! {
        <Modal title={Label::Child(number)} class="dialog asking">
            {child_picture(number)}
            <p>{page.parts.language().label(Label::ClearQuestion)}</p>
            <div class="options">
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::Cancel} id="keep" class="pill" captioned=true first=true />
                {pill(Label::Clear, "clear", sends(send, Message::Erase))}
            </div>
        </Modal>
    }
}
