//! The screen of a game: the board in the middle, and a basket at each player's corner.

mod bar;
mod board;
mod bubble;
mod choices;
mod feast;
mod geometry;
mod marks;
mod pieces;
mod seats;
mod sprite;

use carrot_rules::Player;
use yew::prelude::*;

use super::{Ui, art, block, flag, slot};
use crate::state::game::{Game, Input, Phase};
use crate::state::settings::Switch;
use crate::state::{Lesson, Tap};
use crate::text::{Label, Phrase};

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
                {die(ui, game)}
                {board::board(ui, game)}
                {tools(ui, game)}
                {for setup.seats().map(|seat| seats::seat(ui, game, seat))}
            </div>
            {bar}
            {ui.button(Tap::Describe, Label::Describe).id("describe").class("pill describe").captioned(Html::default())}
            <div class="unseen" role="log" aria-live="polite" data-testid="log">{for log}</div>
        </div>
    }
}

/// The one die, which slides to the corner of whoever is to play.
fn die(ui: &Ui, game: &Game) -> Html {
    let idle = matches!(game.phase, Phase::Choose(_) | Phase::Feast { .. } | Phase::Over)
        || game.awaits_face(&ui.state.settings);
    let button = die_button(ui, game)
        .id("die")
        .in_play()
        .enabled(!idle)
        .first(!idle && !bar::leads(ui, game));
    let corner = geometry::corner(game.position().setup(), game.seat);
    html! {
        <div class="die-track" data-at={corner} hidden={game.has_ended()}>
            {block(game.look().colour.word(), button.showing(vec![die_picture(game)]))}
        </div>
    }
}

fn die_button<'a>(ui: &'a Ui, game: &Game) -> super::button::Button<'a> {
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

fn die_picture(game: &Game) -> Html {
    let face = match game.landed() {
        Some(roll) => art::die(roll),
        None => {
            let fox = game.throws_for_the_fox().then(|| art::at("#fox-head", (30, -30), 52));
            vec![art::plain("#die-ready"), slot(fox)]
        }
    };
    block("cube", art::square(face))
}

fn tools(ui: &Ui, game: &Game) -> Html {
    let mut general =
        vec![ui.button(Tap::Menu, Label::Menu).id("menu").icon("#icon-pause"), ui.sound_button()];
    if ui.state.abilities.fullscreen {
        general.push(
            ui.button(Tap::Fullscreen, Label::Fullscreen).id("fullscreen").icon("#icon-fullscreen"),
        );
    }
    let mut helpers = helpers(ui, game, ["undo", "hint"]);
    helpers.push(
        ui.button(Tap::HowToPlay(Lesson::Goal), Label::HowToPlay)
            .id("how-to-play")
            .icon("#icon-help"),
    );
    html! { <>{block("tools helpers", helpers)}{block("tools general", general)}</> }
}

/// Undo and the hint, where they are switched on.
fn helpers(ui: &Ui, game: &Game, [undo, hint]: [&'static str; 2]) -> Vec<Html> {
    let (record, live) = (&game.save.record, game.script.is_none());
    let mut buttons = Vec::new();
    if live && ui.is_on(Switch::Undo) {
        let can_undo = game.undo_point(&ui.state.settings).is_some();
        buttons.push(
            ui.button(Input::Undo, Label::Undo)
                .id(undo)
                .in_play()
                .enabled(can_undo)
                .icon("#icon-undo"),
        );
    }
    if live
        && record
            .setup()
            .seats()
            .any(|seat| record.player(seat) == Player::Human && game.save.look(seat).help)
    {
        let can_hint = matches!(game.phase, Phase::Choose(_)) && game.look().help;
        buttons.push(
            ui.button(Input::Hint, Label::Hint)
                .id(hint)
                .in_play()
                .enabled(can_hint)
                .icon("#icon-hint"),
        );
    }
    buttons
}
