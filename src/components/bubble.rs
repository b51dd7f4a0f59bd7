//! A sentence with its picture: a warning, a hint or a lesson.

use carrot_game::Colour;
use yew::prelude::*;

use super::context::use_language;
use super::illustration::Illustration;
use super::later::Later;
use crate::text::Label;

#[derive(PartialEq, Properties)]
pub struct BubbleProps {
    pub label: Label,
    pub colour: Colour,
    /// The [`Later`] stage at which the sentence comes. The picture follows it bit by bit.
    pub stage: u32,
}

#[component]
pub fn Bubble(&BubbleProps { label, colour, stage }: &BubbleProps) -> Html {
    let text = use_language().label(label);
    html! {
        <Later {stage}>
            <div class="bubble" data-testid="bubble">
                <Illustration {label} {colour} {stage} />
                <p>{text}</p>
            </div>
        </Later>
    }
}
