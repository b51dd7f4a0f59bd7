//! Small pictures that a screen reader passes over.

use yew::prelude::*;

use crate::art::{Art, Transform};

/// A picture of drawings that are centred in a box of 100.
pub fn icon(drawings: Html) -> Html {
    html! { <svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true">{drawings}</svg> }
}

/// A numeral on a round label.
pub fn badge(number: usize, transform: Transform) -> Html {
    html! {
        <g {transform}>
            {Art::TAG.draw()}
            <text class="numeral" y="22" transform={(number >= 100).then_some("scale(.68)")}>{number}</text>
        </g>
    }
}
