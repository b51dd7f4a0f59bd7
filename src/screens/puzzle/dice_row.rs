//! A puzzle's dice: the present one large, the coming ones waiting behind it, the used ones gone.

use carrot_game::Colour;
use carrot_rules::Roll;
use yew::prelude::*;

use crate::art::Art;
use crate::components::{Icon, face, flag, use_language};
use crate::text::Phrase;

#[derive(PartialEq, Properties)]
pub struct DiceRowProps {
    pub dice: Vec<Roll>,
    pub used: usize,
    pub colour: Colour,
    /// Whether another die was needed, so that its empty place is shown.
    pub has_run_out: bool,
}

/// A used die keeps its node, so that it is seen to go, and to come back.
#[component]
pub fn DiceRow(DiceRowProps { dice, used, colour, has_run_out }: &DiceRowProps) -> Html {
    let name = use_language().phrase(Phrase::Dice(&dice[*used..]));
    let class = |index: usize| {
        if index < *used {
            "used"
        } else if index == *used {
            "now"
        } else {
            ""
        }
    };
    html! {
        <div class={format!("dice-row {}", colour.word())} role="img" aria-label={name} data-testid="dice"
            data-empty={flag(*used == dice.len() && !has_run_out)}>
            for (index, &roll) in dice.iter().enumerate() {
                <div class={class(index)}><Icon art={Art::DIE}>{face(roll).draw()}</Icon></div>
            }
            if *has_run_out {
                <div class="now missing"><Icon art={Art::DIE_MISSING} /></div>
            }
        </div>
    }
}
