//! The adults' page, behind the gate.

mod carry;
mod table;

use yew::prelude::*;

use super::{Ui, block, list, paragraph, words};
use crate::state::settings::{Change, Motion, Speed, Switch};
use crate::state::{Lesson, Screen, Tap};
use crate::text::{Label, Language};

pub fn page(ui: &Ui) -> Html {
    let about =
        vec![paragraph("", ui.label(Label::Teaches)), paragraph("", ui.label(Label::Privacy))];
    let sections = vec![
        news(ui),
        section(ui, Label::Settings, settings(ui)),
        section(ui, Label::Seats, table::seats(ui)),
        section(ui, Label::HouseRules, table::house_rules(ui)),
        section(ui, Label::Carry, carry::controls(ui)),
        section(ui, Label::About, about),
    ];
    block("scrolls", sections)
}

/// What an adult should know before anything else.
fn news(ui: &Ui) -> Html {
    let state = ui.state;
    let mut news = Vec::new();
    news.extend(
        state.storage_fault.map(|fault| paragraph("trouble", ui.label(Label::Storage(fault)))),
    );
    for index in 0..state.set_aside.len() {
        let export = state.abilities.files.then(|| {
            ui.button(Tap::ExportSetAside(index), Label::ExportSetAside)
                .id("export-set-aside")
                .text()
        });
        news.push(block(
            "trouble",
            vec![paragraph("", ui.label(Label::SetAside)), export.unwrap_or_default()],
        ));
    }
    if matches!(state.screen, Screen::Home) && state.in_progress().is_some() {
        news.push(ui.button(Tap::Return, Label::Return).id("return").text());
    }
    block("news", news)
}

fn settings(ui: &Ui) -> Vec<Html> {
    use Switch::{
        Captions, Classroom, Effects, Guides, Lessons, Music, RealDie, Scan, Speech, Undo,
    };
    let settings = &ui.state.settings;
    let languages = Language::all().map(|language| {
        let button = ui.named_button(
            Change::Language(language).into(),
            language.label(Label::LanguageName).into(),
        );
        button.language(language).pressed(language == settings.language).text()
    });
    let speeds = Speed::WORDS.iter().map(|&(word, speed)| {
        ui.button(Change::Speed(speed), Label::SpeedName(speed))
            .id(word)
            .pressed(speed == settings.speed)
            .text()
    });
    let mut switches = Vec::new();
    for switch in
        [Effects, Music, Speech, Captions, Guides, Lessons, Undo, Classroom, RealDie, Scan]
    {
        let on =
            if switch == Captions { ui.state.captions_are_on() } else { settings.is_on(switch) };
        let note = ui.label(Label::SwitchNote(switch));
        switches.push(self::switch(
            ui,
            Change::Switch(switch, !on),
            Label::Switch(switch),
            note,
            on,
            switch.key(),
        ));
    }
    let reduced = settings.motion != Motion::On;
    let motion = Change::Motion(if reduced { Motion::On } else { Motion::Reduced });
    switches.push(switch(ui, motion, Label::ReducedMotion, "", reduced, "motion"));
    let lessons = vec![
        ui.button(Tap::HowToPlay(Lesson::Goal), Label::HowToPlay).text(),
        ui.button(Change::Reteach, Label::Reteach).id("reteach").text(),
    ];
    vec![
        options(ui, Label::Language, list(languages)),
        options(ui, Label::Speed, list(speeds)),
        block("columns", switches),
        block("options", lessons),
    ]
}

fn section(ui: &Ui, title: Label, mut body: Vec<Html>) -> Html {
    body.insert(0, html! { <h3>{ui.label(title)}</h3> });
    block("", body)
}

/// A named row of buttons of which one is pressed.
fn options(ui: &Ui, label: Label, buttons: Html) -> Html {
    html! {
        <div class="options" role="group" aria-label={ui.label(label)}>{words("key", ui.label(label))}{buttons}</div>
    }
}

fn switch(
    ui: &Ui,
    change: Change,
    label: Label,
    note: &'static str,
    on: bool,
    key: &'static str,
) -> Html {
    let name = format!("{} {note}", ui.label(label));
    let button = ui.named_button(change.into(), name.into()).class("switch").id(key);
    button.checked(on).showing(vec![words("", ui.label(label)), words("note", note)])
}
