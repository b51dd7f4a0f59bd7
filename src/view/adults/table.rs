//! The adults' page: the seats and the house rules.

use carrot_rules::{Carrots, Setup, Temper};
use yew::prelude::*;

use super::{options, switch};
use crate::browser::dom;
use crate::state::save::Colour;
use crate::state::settings::{Chair, Change, Litter};
use crate::state::{Action, Tap};
use crate::text::{Label, Phrase};
use crate::view::art::{self, Mood};
use crate::view::{Ui, block, paragraph, pictures, words};

pub fn seats(ui: &Ui) -> Vec<Html> {
    let table = &ui.state.settings.table;
    let Ok(setup) = table.setup() else {
        return Vec::new();
    };
    let seats = table
        .taken()
        .map(|(number, chair)| seat(ui, number, chair, &setup));
    vec![
        paragraph("note", ui.label(Label::SeatsNote)),
        block("columns", seats.collect()),
    ]
}

fn seat(ui: &Ui, number: usize, chair: &Chair, setup: &Setup) -> Html {
    let look = &chair.look;
    let colours = Colour::ALL.iter().map(|&colour| {
        let button = ui
            .button(Change::Colour(number, colour), Label::Colour(colour))
            .id(colour.word());
        button
            .class("pill swatch")
            .pressed(colour == look.colour)
            .showing(vec![art::square(vec![art::bunny_at(
                colour,
                Mood::Calm,
                (0, 48),
                100,
            )])])
    });
    let bunnies = (1..=setup.usual_bunnies()).map(|count| {
        let litter = if count == setup.usual_bunnies() {
            Litter::All
        } else {
            Litter::AtMost(count)
        };
        let button = ui.named_button(
            Change::Bunnies(number, litter).into(),
            count.to_string().into(),
        );
        button.pressed(count == chair.bunnies.count(setup)).text()
    });
    let oninput = ui.send.reform(move |event: InputEvent| {
        Action::Tap(Tap::Change(Change::Name(number, dom::typed(&event))))
    });
    html! {
        <div class="seat-form" role="group" data-testid="seat"
            aria-label={ui.phrase(Phrase::Chair { colour: look.colour, player: chair.player })}>
            <label>
                {art::icon(art::face(chair.player))}
                {words("", ui.label(Label::Name))}
                <input value={look.typed.clone()} maxlength="32" autocomplete="off" spellcheck="false" dir="auto"
                    data-testid="name" {oninput} />
            </label>
            {options(ui, Label::ColourChoice, colours.collect())}
            {options(ui, Label::Bunnies, bunnies.collect())}
            {switch(ui, Change::Help(number, !look.help), Label::Help, "", look.help, "help")}
        </div>
    }
}

pub fn house_rules(ui: &Ui) -> Vec<Html> {
    let table = &ui.state.settings.table;
    let all_have = |litter| table.taken().all(|(_, chair)| chair.bunnies == litter);
    let mut cards = Vec::new();
    for (label, id, change, chosen) in [
        (
            Label::FirstTakes,
            "carrots-first",
            Change::Carrots(Carrots::First),
            table.rules.carrots == Carrots::First,
        ),
        (
            Label::EachTakes,
            "carrots-each",
            Change::Carrots(Carrots::Each),
            table.rules.carrots == Carrots::Each,
        ),
        (
            Label::HungryFox,
            "fox-hungry",
            Change::Fox(Temper::Hungry),
            table.rules.fox == Temper::Hungry,
        ),
        (
            Label::SleepyFox,
            "fox-sleepy",
            Change::Fox(Temper::Sleepy),
            table.rules.fox == Temper::Sleepy,
        ),
        (Label::Race, "goal-race", Change::Team(false), !table.team),
        (Label::Team, "goal-team", Change::Team(true), table.team),
        (
            Label::AllBunnies,
            "bunnies-all",
            Change::AllBunnies(Litter::All),
            all_have(Litter::All),
        ),
        (
            Label::FewBunnies,
            "bunnies-few",
            Change::AllBunnies(Litter::Few),
            all_have(Litter::Few),
        ),
    ] {
        cards.push(
            ui.button(change, label)
                .id(id)
                .class("card rule")
                .pressed(chosen)
                .captioned(pictures::picture(label, Colour::Red)),
        );
    }
    vec![
        paragraph("note", ui.label(Label::NextGameNote)),
        block("pairs", cards),
    ]
}
