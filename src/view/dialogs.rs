//! What can lie over a screen, apart from the adults' own page.

use carrot_rules::Player;
use yew::prelude::*;

use super::{Ui, adults, art, block, list, paragraph, pictures};
use crate::browser::dom;
use crate::state::save::Colour;
use crate::state::settings::Change;
use crate::state::{Action, Dialog, Lesson, Question, Tap};
use crate::text::{Label, Phrase};

pub fn dialog(ui: &Ui, dialog: &Dialog) -> Html {
    let (title, class, body) = match dialog {
        Dialog::Menu => (Label::Menu, "dialog", menu(ui)),
        Dialog::HowToPlay(lesson) => (Label::HowToPlay, "dialog book", how_to_play(ui, *lesson)),
        Dialog::Chair(chair) => (Label::WhoPlays, "dialog", who_plays(ui, *chair)),
        Dialog::Gate { question, missed } => {
            (Label::Adults, "dialog high", gate(ui, *question, *missed))
        }
        Dialog::Adults => (Label::Adults, "dialog adults", adults::page(ui)),
        Dialog::Replace(_) => (Label::Carry, "dialog", replace(ui)),
    };
    let close = ui
        .button(Tap::Close, Label::Close)
        .id("close")
        .first(matches!(dialog, Dialog::Adults))
        .icon("#icon-close");
    html! {
        <div class="veil live">
            <div {class} role="dialog" aria-modal="true" aria-label={ui.label(title)}>
                {block("heading", vec![html! { <h2>{ui.label(title)}</h2> }, close])}
                {body}
            </div>
        </div>
    }
}

/// Shown while the host page has paused the game. Only the host can lift it.
pub fn paused(ui: &Ui) -> Html {
    html! {
        <div class="veil hushed" role="img" aria-label={ui.label(Label::Paused)} data-testid="paused">
            {art::icon("#icon-pause")}
        </div>
    }
}

fn menu(ui: &Ui) -> Html {
    let buttons = vec![
        ui.button(Tap::Leave, Label::Leave)
            .id("leave")
            .class("card")
            .captioned(art::icon("#icon-home")),
        ui.button(Tap::Close, Label::Resume)
            .id("resume")
            .class("round go")
            .first(true)
            .icon("#icon-play"),
        ui.adults_button().class("card unscanned").captioned(art::icon("#icon-adults")),
    ];
    block("row", buttons)
}

fn how_to_play(ui: &Ui, lesson: Lesson) -> Html {
    let number = lesson as usize;
    let colour = ui.state.shown().map_or(Colour::Red, |game| game.look().colour);
    let turn = |to: Option<&Lesson>, label| {
        ui.button(Tap::HowToPlay(to.copied().unwrap_or(lesson)), label).enabled(to.is_some())
    };
    let onward = match Lesson::ALL.get(number + 1) {
        None => ui
            .button(Tap::Close, Label::Resume)
            .id("next")
            .class("round go")
            .first(true)
            .icon("#icon-play"),
        next => {
            turn(next, Label::Next).id("next").class("round big").first(true).icon("#icon-next")
        }
    };
    let buttons = vec![
        turn(Lesson::ALL[..number].last(), Label::Back)
            .id("back")
            .class("round big mirrored")
            .icon("#icon-next"),
        turn(Some(&lesson), Label::Listen).id("listen").icon("#icon-sound"),
        onward,
    ];
    let dots = Lesson::ALL
        .iter()
        .map(|&page| block(if page == lesson { "here" } else { "" }, Html::default()));
    html! {
        <>
            <div key={number}>{pictures::picture(lesson.label(), colour)}</div>
            <div key="rest">
                <p aria-live="polite" data-testid="page">{ui.label(lesson.label())}</p>
                {block("dots", list(dots))}
                {block("row", buttons)}
            </div>
        </>
    }
}

fn who_plays(ui: &Ui, chair: usize) -> Html {
    let table = &ui.state.settings.table;
    let sitting = table.chairs.get(chair).and_then(|chair| chair.player);
    let players =
        Player::ALL.iter().copied().map(Some).chain(table.can_empty(chair).then_some(None));
    let card = |(rank, player): (usize, Option<Player>)| {
        // The levels follow the person, weakest first, so a level's rank is its stars.
        let stars = art::spread(if player.is_some() { rank } else { 0 }, 28)
            .map(|x| art::at("#star", (x, 60), 28));
        let picture = art::picture(
            "icon",
            "-50 -50 100 126",
            vec![list(stars), art::plain(art::face(player))],
        );
        let button = ui
            .button(Change::Player(chair, player), Label::Player(player))
            .id(player.map_or("empty", Player::word));
        button.class("card").pressed(player == sitting).first(rank == 0).captioned(picture)
    };
    block("row", list(players.enumerate().map(card)))
}

fn gate(ui: &Ui, question: Question, missed: bool) -> Html {
    let answer = NodeRef::default();
    let field = answer.clone();
    let submit = ui.send.reform(move |()| Action::Tap(Tap::Answer(dom::take_typed(&field))));
    // Not a form: a sandboxed frame submits none.
    let on_enter = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            // Or the same press would click the button that gets the focus next.
            event.prevent_default();
            on_enter.emit(());
        }
    };
    html! {
        <div class="gate">
            <label>
                <span data-testid="gate-question">{ui.phrase(Phrase::Question(question))}</span>
                <input ref={answer} inputmode="numeric" autocomplete="off" data-testid="gate-answer" data-first="true" {onkeydown} />
            </label>
            <button type="button" class="pill" data-testid="gate-enter" onclick={move |_| submit.emit(())}>
                {ui.label(Label::Enter)}
            </button>
            <p role="status">{if missed { ui.label(Label::WrongAnswer) } else { "" }}</p>
        </div>
    }
}

fn replace(ui: &Ui) -> Html {
    let buttons = vec![
        ui.button(Tap::Close, Label::Keep)
            .id("keep")
            .class("card")
            .first(true)
            .captioned(art::icon("#icon-close")),
        ui.button(Tap::Replace, Label::Replace)
            .id("replace")
            .class("card")
            .captioned(art::icon("#icon-yes")),
    ];
    block("", vec![paragraph("", ui.label(Label::ReplaceQuestion)), block("row", buttons)])
}
