//! A puzzle's dice: the present one large, the coming ones waiting behind it, the used ones gone.

use carrot_game::{Colour, Ending, PuzzleSession};
use yew::prelude::*;

use crate::art::Art;
use crate::components::{flag, icon, rolled};
use crate::text::{Language, Phrase};

/// A used die keeps its node, so that it is seen to go, and to come back.
pub fn dice_row(puzzle: &PuzzleSession, colour: Colour, language: Language) -> Html {
    let (dice, used) = (puzzle.attempt().dice(), puzzle.used());
    // Then the empty place of the die that was needed is shown.
    let has_run_out = puzzle.ending() == Some(Ending::OutOfDice);
    let name = language.phrase(Phrase::Dice(&dice[used..]));
    let class = |index: usize| {
        if index < used {
            "used"
        } else if index == used {
            "now"
        } else {
            ""
        }
    };
    html! {
        <div class={format!("dice-row {}", colour.word())} role="img" aria-label={name} data-testid="dice"
            data-empty={flag(used == dice.len() && !has_run_out)}>
            for (index, &roll) in dice.iter().enumerate() {
                <div class={class(index)}>{icon(rolled(roll))}</div>
            }
            if has_run_out {
                <div class="now missing">{icon(Art::DIE_MISSING.draw())}</div>
            }
        </div>
    }
}
