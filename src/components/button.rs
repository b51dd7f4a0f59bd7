//! Every control that sends a tap is a real `<button>`, made here.

use yew::html::IntoPropValue;
use yew::prelude::*;

use super::context::{Pointing, use_language};
use super::icon::icon;
use crate::art::{Art, at};
use crate::text::{Label, Language};

/// What a control is called.
#[derive(Clone, PartialEq)]
pub enum Name {
    Label(Label),
    Text(AttrValue),
}

impl IntoPropValue<Name> for Label {
    fn into_prop_value(self) -> Name {
        Name::Label(self)
    }
}

impl IntoPropValue<Name> for String {
    fn into_prop_value(self) -> Name {
        Name::Text(self.into())
    }
}

/// The `data-` attributes by which styles, tests and other programs tell like buttons apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Data {
    Board,
    Cell,
    From,
    Hide,
    On,
    Quiet,
    Thing,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ButtonProps {
    pub onclick: Callback<()>,
    /// For a button by which something is carried.
    #[prop_or_default]
    pub onhold: Option<Callback<PointerEvent>>,
    pub name: Name,
    #[prop_or("round")]
    pub class: &'static str,
    /// Its `data-testid`.
    #[prop_or_default]
    pub id: Option<&'static str>,
    #[prop_or_default]
    pub icon: Option<Art>,
    /// Whether the name is shown, after any picture.
    #[prop_or_default]
    pub captioned: bool,
    /// For a name that is not in the page's language.
    #[prop_or_default]
    pub language: Option<Language>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Makes it a switch.
    #[prop_or_default]
    pub checked: Option<bool>,
    /// A disabled button keeps the focus, and the reducer ignores it.
    #[prop_or_default]
    pub disabled: bool,
    /// Whether the focus goes on from it by itself, to the control that the screen waits for.
    #[prop_or_default]
    pub passes_focus: bool,
    /// Marks the control that the screen waits for: it gets the focus, and the pointing paw.
    #[prop_or_default]
    pub first: bool,
    #[prop_or_default]
    pub data: Vec<(Data, AttrValue)>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let language = use_language();
    let name = match &props.name {
        Name::Label(label) => language.label(*label).into(),
        Name::Text(text) => text.clone(),
    };
    let onclick = props.onclick.reform(drop);
    let word = |value: Option<bool>| value.map(|value| if value { "true" } else { "false" });
    let data = |key| props.data.iter().find(|it| it.0 == key).map(|it| it.1.clone());
    html! {
        <button type="button" class={props.class} aria-label={name.clone()} lang={props.language.map(Language::tag)}
            role={props.checked.map(|_| "switch")} aria-checked={word(props.checked)}
            aria-pressed={word(props.pressed)} aria-disabled={flag(props.disabled)}
            data-testid={props.id} data-first={flag(props.first)} data-play={flag(props.passes_focus)} {onclick}
            onpointerdown={props.onhold.clone()} data-board={data(Data::Board)} data-cell={data(Data::Cell)}
            data-from={data(Data::From)} data-hide={data(Data::Hide)} data-on={data(Data::On)}
            data-quiet={data(Data::Quiet)} data-thing={data(Data::Thing)}>
            if let Some(art) = props.icon {
                {icon(art.draw())}
            }
            {props.children.clone()}
            if props.captioned {
                <span>{name}</span>
            }
            if props.first {
                <Paw />
            }
        </button>
    }
}

/// A round button with a picture.
pub fn tool(name: Label, icon: Art, id: &'static str, onclick: Callback<()>) -> Html {
    html! { <Button {onclick} {name} {id} {icon} /> }
}

/// A button with its name on it, for an adult.
pub fn pill(name: Label, id: &'static str, onclick: Callback<()>) -> Html {
    html! { <Button {onclick} {name} {id} class="pill" captioned=true /> }
}

/// A button's callback, which sends this message.
pub fn sends<M: Clone + 'static>(send: &Callback<M>, message: M) -> Callback<()> {
    send.reform(move |()| message.clone())
}

#[component]
fn Paw() -> Html {
    let Pointing(is_pointing) = use_context().unwrap_or_default();
    html! {
        if is_pointing {
            <svg class="paw" viewBox="0 0 100 100" aria-hidden="true">
                {Art::PAW.put(at((8, 4)).scale(90))}
            </svg>
        }
    }
}

/// The value of an attribute that is either `"true"` or absent.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}
