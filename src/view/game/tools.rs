//! The small round buttons beside the board.

use carrot_rules::Player;
use yew::prelude::*;

use crate::state::game::{Game, Input, Phase};
use crate::state::settings::Switch;
use crate::state::{Lesson, Tap};
use crate::text::Label;
use crate::view::{Ui, block};

pub fn tools(ui: &Ui, game: &Game) -> Html {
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
pub fn helpers(ui: &Ui, game: &Game, [undo, hint]: [&'static str; 2]) -> Vec<Html> {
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
