//! The classroom's strip along the bottom, which repeats everything that a child must reach.

use carrot_game::{Input, Phase, Wait};
use yew::prelude::*;

use super::play::Play;
use super::{Page, tools};
use crate::art::Art;
use crate::components::{Button, Controls, DieButton, die_picture, tiles};
use crate::layout::Bar;
use crate::settings::Switch;
use crate::text::Label;

/// `middle` takes the place of the turn's own controls.
pub fn classroom(play: Play, middle: Option<Html>, helpers: Html) -> (Bar, Html) {
    let controls = html! {
        <>
            {tools::menu(play.page, "bar-menu")}
            <div class="middle">{middle.unwrap_or_else(|| turn(play))}</div>
            <div class="tools">{helpers}</div>
        </>
    };
    (Bar::Long, controls)
}

fn turn(play: Play) -> Html {
    let (session, die) = (play.session, play.die());
    let Page { parts, dispatch } = play.page;
    let is_due = session.wait(parts.settings().options()) == Wait::Tap;
    let (guides, language) = (parts.is_on(Switch::Guides), parts.language());
    match session.phase() {
        Phase::Choose(choice) => html! {
            <>
                // The tile that confirms a losing move takes the die's place, so that no other shifts.
                if choice.warned.is_none() {
                    {die_picture(die)}
                }
                {tiles(Controls { choice, leads: true, guides, language, dispatch }, play.colour())}
            </>
        },
        Phase::Roll | Phase::Tumble(_) => html! { <DieButton {die} id="bar-die" first=true /> },
        phase => html! {
            <>
                {die_picture(die)}
                <Button onclick={play.page.asks(Input::Hurry)} name={Label::Next} id="bar-hop" passes_focus=true first=true
                    class={if is_due { "tile due" } else { "tile" }} icon={if phase.fox_is_next() { Art::FOX_HEAD } else { Art::HOP_BUTTON }} />
            </>
        },
    }
}
