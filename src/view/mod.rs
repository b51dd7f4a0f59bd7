//! The view. It draws the state and sends taps; it decides nothing and knows no rules.
//!
//! A part is a component if it has a state of its own, or can skip most renders because its
//! properties seldom change. The rest are functions, which cost less download.

mod adults;
mod art;
mod button;
mod dialogs;
mod game;
mod home;
mod pictures;
mod print;
mod spots;

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::state::settings::{Motion, Speed, Switch, word};
use crate::state::{Action, Dialog, Notice, State, Tap};
use crate::text::{Label, Phrase};

/// What every part of the view is given: the state to draw, and the way to send an action.
pub struct Ui<'a> {
    pub state: &'a State,
    pub send: &'a Callback<Action>,
}

impl Ui<'_> {
    fn label(&self, label: Label) -> &'static str {
        self.state.settings.language.label(label)
    }

    fn phrase(&self, phrase: Phrase) -> String {
        self.state.settings.language.phrase(phrase)
    }

    fn is_on(&self, switch: Switch) -> bool {
        self.state.settings.is_on(switch)
    }

    /// A listener that sends this tap.
    fn on_click(&self, tap: Tap) -> Callback<MouseEvent> {
        self.send.reform(move |_| Action::Tap(tap.clone()))
    }
}

pub fn page(ui: &Ui) -> Html {
    let state = ui.state;
    let covered = state.dialog.is_some() || state.host.paused;
    let printable = matches!(state.dialog, Some(Dialog::Adults));
    let screen = match state.shown() {
        Some(game) => game::table(ui, game),
        None => home::home(ui),
    };
    let cover = match &state.dialog {
        _ if state.host.paused => dialogs::paused(ui),
        Some(dialog) => dialogs::dialog(ui, dialog),
        None => Html::default(),
    };
    html! {
        <div class="page"
            data-speed={word(Speed::WORDS, state.settings.speed)}
            data-motion={word(Motion::WORDS, state.settings.motion)}
            data-scan={flag(ui.is_on(Switch::Scan))}
            data-paused={flag(state.is_paused())}
            data-printable={flag(printable)}
            data-guarded={flag(state.pacing.guarded)}>
            <main class={if covered { "screen" } else { "screen live" }} inert={covered} aria-hidden={flag(covered)}>
                {screen}
            </main>
            {cover}
            {state.notice.as_ref().map(|notice| self::notice(ui, notice))}
            {printable.then(|| print::sheets(ui))}
        </div>
    }
}

fn notice(ui: &Ui, notice: &Notice) -> Html {
    let (label, refusal) = match notice {
        Notice::SetAside(refusal) => (Label::SetAside, refusal),
        Notice::Refused(refusal) => (Label::CannotOpen, refusal),
    };
    html! {
        <div class="notice" role="alert" data-testid="notice">
            {paragraph("", format!("{} {}", ui.label(label), ui.phrase(Phrase::Refusal(refusal))))}
            {ui.button(Tap::DismissNotice, Label::Close).id("dismiss").icon("#icon-close")}
        </div>
    }
}

/// An attribute that is either `"true"` or absent.
fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}

/// A child that comes and goes. Yew pairs children up by position, so one that simply dropped
/// out of a list would make the browser rebuild its neighbours' drawings.
fn slot(child: Option<Html>) -> Html {
    child.unwrap_or_default()
}

/// Content whose number varies, as one child.
fn list(mut children: impl Iterator<Item = Html>) -> Html {
    // Through `dyn`, so that the download holds the code for collecting only once.
    (&mut children as &mut dyn Iterator<Item = Html>).collect()
}

/// One [`Html`], or a `Vec` of them.
trait Content: IntoPropValue<Html> {}
impl<T: IntoPropValue<Html>> Content for T {}

// Each `html!` is compiled afresh, so the commonest elements are made in one place.

fn block(class: &'static str, children: impl Content) -> Html {
    html! { <div {class}>{children}</div> }
}

fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    html! { <p {class}>{text.into()}</p> }
}

fn words(class: &'static str, text: impl Into<AttrValue>) -> Html {
    html! { <span {class}>{text.into()}</span> }
}
