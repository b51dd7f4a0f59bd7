//! The screen of a game: the board in the middle, and a basket at each player's corner.

mod bar;
mod board;
mod bubble;
mod choices;
mod die;
mod feast;
mod geometry;
mod marks;
mod pieces;
mod seats;
mod sprite;
mod team;
mod tools;

use yew::prelude::*;

use super::{Ui, flag, list};
use crate::state::Tap;
use crate::state::game::{Game, Input};
use crate::text::Label;

pub fn table(ui: &Ui, game: &Game) -> Html {
    let setup = game.position().setup();
    let bar = bar::bar(ui, game);
    let log = ui
        .state
        .narration
        .log
        .iter()
        .map(|(number, line)| html! { <p key={*number}>{line.clone()}</p> });
    html! {
        <div class="game" data-players={setup.players().to_string()} data-bar={flag(bar.is_some())}>
            <h1 class="unseen">{ui.label(Label::Title)}</h1>
            <div class="felt" onclick={ui.on_click(Input::Hurry.into())} />
            <div class="table">
                {die::die(ui, game)}
                {board::board(ui, game)}
                {tools::tools(ui, game)}
                {list(setup.seats().map(|seat| seats::seat(ui, game, seat)))}
            </div>
            {bar}
            {ui.button(Tap::Describe, Label::Describe).id("describe").class("pill describe").captioned(Html::default())}
            <div class="unseen" role="log" aria-live="polite" data-testid="log">{list(log)}</div>
        </div>
    }
}
