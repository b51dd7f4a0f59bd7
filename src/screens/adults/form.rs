//! The adults' controls: sections, switches, groups of options, and the button that opens a file.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::Message;
use crate::browser::{dom, read_chosen_file};
use crate::components::{Button, use_language};
use crate::screens::Page;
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

pub fn toggle(
    page: Page,
    label: Label,
    note: Option<Label>,
    id: &'static str,
    on: bool,
    onclick: Callback<()>,
) -> Html {
    let language = page.parts.language();
    let (label, note) = (language.label(label), note.map_or("", |it| language.label(it)));
    html! {
        <Button {onclick} name={format!("{label} {note}")} class="switch" {id} checked={on}>
            <span>{label}</span>
            <span class="note">{note}</span>
        </Button>
    }
}

pub fn file_button(page: Page, name: Label, id: &'static str, send: &Callback<Message>) -> Html {
    let (name, open) = (page.parts.language().label(name), send.reform(Message::Open));
    let onchange = move |event: Event| _ = read_chosen_file(&event, open.clone());
    html! {
        <label class="pill">
            {name}
            <input class="unseen" type="file" data-testid={id} {onchange} />
        </label>
    }
}
