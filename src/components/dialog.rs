//! The frame of a dialog.

use yew::prelude::*;

use super::button::Button;
use super::context::{use_dispatch, use_language};
use crate::art::Art;
use crate::parts::DialogRequest;
use crate::text::Label;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: Label,
    #[prop_or("dialog")]
    pub class: &'static str,
    /// Whether the focus starts on the close button.
    #[prop_or_default]
    pub close_first: bool,
    /// A button before the title.
    #[prop_or_default]
    pub back: Html,
    pub children: Html,
}

#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let title = use_language().label(props.title);
    let onclick = use_dispatch().asks(DialogRequest::Close);
    html! {
        <div class="veil live">
            <div class={props.class} role="dialog" aria-modal="true" aria-label={title}>
                <div class="heading">
                    {props.back.clone()}
                    <h2>{title}</h2>
                    <Button {onclick} name={Label::Close} id="close"
                        icon={Art::ICON_CLOSE} first={props.close_first} />
                </div>
                {props.children.clone()}
            </div>
        </div>
    }
}
