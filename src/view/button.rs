//! Every control is a real `<button>`, made here.

use carrot_rules::Place;
use yew::prelude::*;

use super::{Ui, art, flag, slot, words};
use crate::state::Tap;
use crate::state::settings::{Change, Switch};
use crate::text::{Label, Language};

#[must_use]
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    tap: Tap,
    name: AttrValue,
    class: &'static str,
    marks: Marks,
}

/// The attributes that only some buttons have.
#[derive(Default)]
struct Marks {
    id: Option<&'static str>,
    language: Option<Language>,
    pressed: Option<bool>,
    checked: Option<bool>,
    from: Option<Place>,
    hide: Option<bool>,
    disabled: bool,
    in_play: bool,
    first: bool,
}

impl Ui<'_> {
    pub(super) fn button(&self, tap: impl Into<Tap>, label: Label) -> Button<'_> {
        self.named_button(tap.into(), self.label(label).into())
    }

    pub(super) fn named_button(&self, tap: Tap, name: AttrValue) -> Button<'_> {
        Button { ui: self, tap, name, class: "round", marks: Marks::default() }
    }

    /// The mute button, which is on every screen.
    pub(super) fn sound_button(&self) -> Html {
        let on = self.state.sound_is_on();
        let button = self.button(Change::Switch(Switch::Sound, !on), Label::Switch(Switch::Sound));
        button.id("sound").pressed(on).icon(if on { "#icon-sound" } else { "#icon-muted" })
    }

    pub(super) fn adults_button(&self) -> Button<'_> {
        self.button(Tap::Gate, Label::Adults).id("adults").class("round unscanned")
    }
}

impl Button<'_> {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn id(mut self, id: &'static str) -> Self {
        self.marks.id = Some(id);
        self
    }

    /// For a name that is not in the page's language.
    pub fn language(mut self, language: Language) -> Self {
        self.marks.language = Some(language);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.marks.pressed = Some(pressed);
        self
    }

    /// Makes it a switch.
    pub fn checked(mut self, checked: bool) -> Self {
        self.marks.checked = Some(checked);
        self
    }

    /// Tells a program which bunny it picks.
    pub fn picks(mut self, from: Place) -> Self {
        self.marks.from = Some(from);
        self
    }

    /// Tells a program whether its move hides.
    pub fn hides(mut self, hide: bool) -> Self {
        self.marks.hide = Some(hide);
        self
    }

    /// A button that is not enabled keeps the focus, and the reducer ignores it.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.marks.disabled = !enabled;
        self
    }

    /// Marks a control of the turn: the focus leaves it for the next such by itself.
    pub fn in_play(mut self) -> Self {
        self.marks.in_play = true;
        self
    }

    /// Marks the control that the screen waits for: it gets the focus, and the pointing paw.
    pub fn first(mut self, first: bool) -> Self {
        self.marks.first = first;
        self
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
        let Self { ui, tap, name, class, marks } = self;
        let paw = || art::picture("paw", "0 0 100 100", art::at("#paw", (8, 4), 90));
        children.push(slot((marks.first && ui.state.pacing.pointing).then(paw)));
        let word = |value: Option<bool>| value.map(|value| if value { "true" } else { "false" });
        html! {
            <button type="button" {class} aria-label={name} lang={marks.language.map(Language::tag)}
                role={marks.checked.map(|_| "switch")} aria-checked={word(marks.checked)}
                aria-pressed={word(marks.pressed)} aria-disabled={flag(marks.disabled)}
                data-testid={marks.id} data-first={flag(marks.first)} data-play={flag(marks.in_play)}
                data-from={marks.from.map(|from| from.number().to_string())} data-hide={word(marks.hide)}
                onclick={ui.on_click(tap)}>
                {children}
            </button>
        }
    }
}
