//! The adults' page: what is not saved, and what has been set aside.

use carrot_rules::reading::Kind;
use yew::prelude::*;

use super::Message;
use crate::components::{Button, Modal, pill, sends};
use crate::parts::{Dialog, DialogRequest, StorageFault};
use crate::screens::Page;
use crate::text::Label;

pub fn section(page: Page, send: &Callback<Message>) -> Html {
    let language = page.parts.language();
    let fault = page.parts.storage.fault.map(|fault| match fault {
        StorageFault::Blocked => Label::StorageBlocked,
        StorageFault::Full { .. } => Label::StorageFull,
    });
    let what = |text| match Kind::of(text) {
        Some(Kind::Game) => Label::SetAside,
        Some(Kind::Progress) => Label::ProgressSetAside,
        Some(Kind::Puzzle) | None => Label::UnknownSetAside,
    };
    html! {
        <div class="news">
            if let Some(fault) = fault {
                <p class="trouble">{language.label(fault)}</p>
            }
            for save in &page.parts.storage.set_aside {
                <div class="trouble">
                    <p><time>{save.date.clone()}</time>{" "}{language.label(what(&save.text))}</p>
                    <div class="options">
                        if page.parts.device.abilities().download {
                            {pill(Label::ExportSetAside, "export-set-aside", sends(send, Message::ExportSetAside(save.text.clone())))}
                        }
                        {pill(Label::RemoveSetAside, "remove-set-aside", sends(send, Message::Ask(Dialog::Remove(save.text.clone()))))}
                    </div>
                </div>
            }
        </div>
    }
}

pub fn remove_question(page: Page, send: &Callback<Message>) -> Html {
    html! {
        <Modal title={Label::RemoveSetAside} class="dialog asking">
            <p>{page.parts.language().label(Label::RemoveQuestion)}</p>
            <div class="options">
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::KeepSetAside} id="keep" class="pill" captioned=true first=true />
                {pill(Label::RemoveSetAside, "remove", sends(send, Message::Erase))}
            </div>
        </Modal>
    }
}
