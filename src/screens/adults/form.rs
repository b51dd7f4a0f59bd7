//! The adults' controls: sections, switches, groups of options, and the button that opens a file.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::Message;
use crate::browser::{dom, read_chosen_file};
use crate::components::{Button, use_language};
use crate::text::Label;

#[derive(PartialEq, Properties)]
pub struct ScrollsProps {
    /// How far it is scrolled, in pixels. It opens there.
    pub place: Rc<Cell<i32>>,
    pub children: Html,
}

#[component]
pub fn Scrolls(ScrollsProps { place, children }: &ScrollsProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), {
        let top = place.get();
        move |node| dom::scroll_to(node, top)
    });
    let (place, scrolled) = (place.clone(), node.clone());
    let note = Callback::from(move |()| place.set(dom::scroll_top(&scrolled)));
    // A scroll is reported only with the next frame, and a click can come before that.
    html! { <div class="scrolls" ref={node} onscroll={note.reform(drop)} onclick={note.reform(drop)}>{children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct TitledProps {
    pub title: Label,
    pub children: Html,
}

#[component]
pub fn Section(TitledProps { title, children }: &TitledProps) -> Html {
    let title = use_language().label(*title);
    html! {
        <div>
            <h3>{title}</h3>
            {children.clone()}
        </div>
    }
}

/// A named row of buttons, of which one is pressed.
#[component]
pub fn OptionGroup(TitledProps { title, children }: &TitledProps) -> Html {
    let title = use_language().label(*title);
    html! {
        <div class="options" role="group" aria-label={title}>
            <span class="key">{title}</span>
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub onclick: Callback<()>,
    pub on: bool,
    pub id: &'static str,
    pub label: Label,
    #[prop_or_default]
    pub note: Option<Label>,
}

#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let language = use_language();
    let (label, note) =
        (language.label(props.label), props.note.map_or("", |it| language.label(it)));
    html! {
        <Button onclick={&props.onclick} name={format!("{label} {note}")} class="switch" id={props.id} checked={props.on}>
            <span>{label}</span>
            <span class="note">{note}</span>
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub name: Label,
    pub id: &'static str,
    pub send: Callback<Message>,
}

#[component]
pub fn FileButton(&FileButtonProps { name, id, ref send }: &FileButtonProps) -> Html {
    let (name, open) = (use_language().label(name), send.reform(Message::Open));
    let onchange = move |event: Event| _ = read_chosen_file(&event, open.clone());
    html! {
        <label class="pill">
            {name}
            <input class="unseen" type="file" data-testid={id} {onchange} />
        </label>
    }
}
