//! Every control is a real `<button>`, made here.

use std::rc::Rc;

use yew::prelude::*;

use super::{Ui, art, flag, slot, words};
use crate::state::Tap;
use crate::state::settings::{Change, Switch};
use crate::text::Label;

#[must_use]
pub struct Button<'a> {
    ui: &'a Ui,
    tap: Tap,
    name: AttrValue,
    class: &'static str,
    attributes: Vec<(&'static str, AttrValue)>,
    first: bool,
}

impl Ui {
    pub(super) fn button(&self, tap: impl Into<Tap>, label: Label) -> Button<'_> {
        self.named_button(tap.into(), self.label(label).into())
    }

    pub(super) fn named_button(&self, tap: Tap, name: AttrValue) -> Button<'_> {
        Button {
            ui: self,
            tap,
            name,
            class: "round",
            attributes: Vec::new(),
            first: false,
        }
    }

    /// The mute button, which is on every screen.
    pub(super) fn sound_button(&self) -> Html {
        let on = self.state.sound_is_on();
        let button = self.button(
            Change::Switch(Switch::Sound, !on),
            Label::Switch(Switch::Sound),
        );
        button
            .id("sound")
            .pressed(on)
            .icon(if on { "#icon-sound" } else { "#icon-muted" })
    }

    pub(super) fn adults_button(&self) -> Button<'_> {
        self.button(Tap::Gate, Label::Adults)
            .id("adults")
            .class("round unscanned")
    }
}

impl Button<'_> {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn with(mut self, attribute: &'static str, value: AttrValue) -> Self {
        self.attributes.push((attribute, value));
        self
    }

    pub fn id(self, id: &'static str) -> Self {
        self.with("data-testid", id.into())
    }

    pub fn boolean(self, attribute: &'static str, value: bool) -> Self {
        self.with(attribute, if value { "true" } else { "false" }.into())
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.boolean("aria-pressed", pressed)
    }

    /// A button that is not enabled keeps the focus, and the reducer ignores it.
    pub fn enabled(self, enabled: bool) -> Self {
        self.boolean("aria-disabled", !enabled)
    }

    /// Marks a control of the turn: the focus leaves it for the next such by itself.
    pub fn in_play(self) -> Self {
        self.boolean("data-play", true)
    }

    /// Marks the control that the screen waits for: it gets the focus, and the pointing paw.
    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    pub fn icon(self, drawing: &'static str) -> Html {
        self.showing(vec![art::icon(drawing)])
    }

    /// Shows its name, after a picture or none.
    pub fn captioned(self, picture: Html) -> Html {
        let name = words("", self.name.clone());
        self.showing(vec![picture, name])
    }

    pub fn text(self) -> Html {
        self.class("pill").captioned(Html::default())
    }

    pub fn showing(self, mut children: Vec<Html>) -> Html {
        let paw = || art::picture("paw", "0 0 100 100", vec![art::at("#paw", (8, 4), 90)]);
        children.push(slot(
            (self.first && self.ui.state.pacing.pointing).then(paw),
        ));
        let mut button = html! {
            <button type="button" class={self.class} aria-label={self.name} data-first={flag(self.first)}
                onclick={self.ui.on_click(self.tap)}>
                {children}
            </button>
        };
        if let Html::VTag(tag) = &mut button {
            let tag = Rc::make_mut(tag);
            self.attributes
                .into_iter()
                .for_each(|(attribute, value)| tag.add_attribute(attribute, value));
        }
        button
    }
}
