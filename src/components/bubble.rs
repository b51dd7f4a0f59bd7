//! A sentence with its picture: a warning, a hint or a lesson.

use carrot_game::Colour;
use yew::prelude::*;

use super::illustration::Illustration;
use super::later::Later;
use crate::text::{Label, Language};

/// The sentence comes at this stage of [`Later`]. The picture follows it bit by bit.
pub fn bubble(label: Label, language: Language, colour: Colour, stage: u32) -> Html {
    let text = language.label(label);
    html! {
        <Later key={text} {stage}>
            <div class="bubble" data-testid="bubble">
                <Illustration {label} {colour} {stage} />
                <p>{text}</p>
            </div>
        </Later>
    }
}
