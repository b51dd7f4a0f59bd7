//! The one die, which slides to the corner of whoever is to play.

use yew::prelude::*;

use super::{bar, geometry};
use crate::state::game::{Game, Input, Phase};
use crate::text::{Label, Phrase};
use crate::view::button::Button;
use crate::view::{Ui, art, block, slot};

pub fn die(ui: &Ui, game: &Game) -> Html {
    let idle = matches!(game.phase, Phase::Choose(_) | Phase::Feast { .. } | Phase::Over)
        || game.awaits_face(&ui.state.settings);
    let die =
        button(ui, game).id("die").in_play().enabled(!idle).first(!idle && !bar::leads(ui, game));
    let corner = geometry::corner(game.position().setup(), game.seat);
    html! {
        <div class="die-track" data-at={corner} hidden={game.has_ended()}>
            {block(game.look().colour.word(), die.showing(vec![picture(game)]))}
        </div>
    }
}

pub fn button<'a>(ui: &'a Ui, game: &Game) -> Button<'a> {
    let (input, name) = match game.landed() {
        _ if game.awaits_roll() => (Input::Roll, Phrase::Label(Label::Roll)),
        Some(roll) => (Input::Hurry, Phrase::Rolled(roll)),
        None => (Input::Hurry, Phrase::Label(Label::Next)),
    };
    ui.named_button(input.into(), ui.phrase(name).into()).class(match game.phase {
        Phase::Roll if game.awaits_roll() => "die ready",
        Phase::Tumble(_) => "die tumbling",
        _ => "die",
    })
}

pub fn picture(game: &Game) -> Html {
    let face = match game.landed() {
        Some(roll) => art::die(roll),
        None => {
            let fox = game.throws_for_the_fox().then(|| art::at("#fox-head", (30, -30), 52));
            vec![art::plain("#die-ready"), slot(fox)]
        }
    };
    block("", art::square(face))
}
