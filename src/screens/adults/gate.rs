//! The question at the adults' door.

use yew::prelude::*;

use crate::browser::input;
use crate::components::{use_dispatch, use_language};
use crate::parts::{DialogRequest, Question};
use crate::text::{Label, Phrase};

#[derive(PartialEq, Properties)]
pub struct GateFormProps {
    pub question: Question,
    /// Whether the last answer was wrong.
    pub missed: bool,
}

/// Not a `<form>`, because a sandboxed frame submits none.
#[component]
pub fn GateForm(&GateFormProps { question, missed }: &GateFormProps) -> Html {
    let (language, field) = (use_language(), use_node_ref());
    let answer = field.clone();
    let submit =
        use_dispatch().0.reform(move |()| DialogRequest::Answer(input::take_typed(&answer)).into());
    let onclick = submit.reform(|_| ());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && input::is_deliberate(&event) {
            // Or the same press would click the button that gets the focus next.
            event.prevent_default();
            submit.emit(());
        }
    };
    let Question { percent, whole } = question;
    html! {
        <div class="gate">
            <label>
                <span data-testid="gate-question">{language.phrase(Phrase::Question { percent, whole })}</span>
                <input ref={field} inputmode="numeric" autocomplete="off" data-testid="gate-answer" data-first="true" {onkeydown} />
            </label>
            <button type="button" class="pill" data-testid="gate-enter" {onclick}>{language.label(Label::Enter)}</button>
            <p role="status">{if missed { language.label(Label::WrongAnswer) } else { "" }}</p>
        </div>
    }
}
