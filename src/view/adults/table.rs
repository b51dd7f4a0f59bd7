//! The adults' page: the seats and the house rules.

use carrot_rules::{Setup, WordRule};
use yew::prelude::*;

use super::{options, switch};
use crate::browser::dom;
use crate::state::save::Colour;
use crate::state::settings::{Chair, Change, Litter};
use crate::state::{Action, Tap};
use crate::text::{Label, Phrase};
use crate::view::art::{self, Mood};
use crate::view::{Ui, block, list, paragraph, pictures, words};

pub fn seats(ui: &Ui) -> Vec<Html> {
    let table = &ui.state.settings.table;
    let Ok(setup) = table.setup() else {
        return Vec::new();
    };
    let seats = table.taken().map(|(number, chair)| seat(ui, number, chair, &setup));
    vec![paragraph("note", ui.label(Label::SeatsNote)), block("columns", list(seats))]
}

fn seat(ui: &Ui, number: usize, chair: &Chair, setup: &Setup) -> Html {
    let look = &chair.look;
    let colours = Colour::ALL.iter().map(|&colour| {
        let button =
            ui.button(Change::Colour(number, colour), Label::Colour(colour)).id(colour.word());
        button
            .class("pill swatch")
            .pressed(colour == look.colour)
            .showing(vec![art::square(art::bunny_at(colour, Mood::Calm, (0, 48), 100))])
    });
    let bunnies = (1..=setup.usual_bunnies()).map(|count| {
        let litter =
            if count == setup.usual_bunnies() { Litter::All } else { Litter::AtMost(count) };
        let button =
            ui.named_button(Change::Bunnies(number, litter).into(), count.to_string().into());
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
            {options(ui, Label::ColourChoice, list(colours))}
            {options(ui, Label::Bunnies, list(bunnies))}
            {switch(ui, Change::Help(number, !look.help), Label::Help, "", look.help, "help")}
        </div>
    }
}

/// The line and the picture for each word of each house rule, by `key-word`.
const WORDS: &[(&str, Label)] = &[
    ("carrots-first", Label::FirstTakes),
    ("carrots-each", Label::EachTakes),
    ("fox-hungry", Label::HungryFox),
    ("fox-sleepy", Label::SleepyFox),
];

fn card_for(rule: WordRule, word: &str) -> Option<(&'static str, Label)> {
    WORDS.iter().copied().find(|(id, _)| id.split_once('-') == Some((rule.key(), word)))
}

pub fn house_rules(ui: &Ui) -> Vec<Html> {
    let table = &ui.state.settings.table;
    let mut cards = Vec::new();
    let mut card = |(id, label), change: Change, chosen| {
        let button = ui.button(change, label).id(id).class("card rule").pressed(chosen);
        cards.push(button.captioned(pictures::picture(label, Colour::Red)));
    };
    for &rule in WordRule::ALL {
        for (word, rules) in rule.options(table.rules) {
            if let Some(named) = card_for(rule, word) {
                card(named, Change::Rules(rules), rules == table.rules);
            }
        }
    }
    card(("goal-race", Label::Race), Change::Team(false), !table.team);
    card(("goal-team", Label::Team), Change::Team(true), table.team);
    for (named, litter) in [
        (("bunnies-all", Label::AllBunnies), Litter::All),
        (("bunnies-few", Label::FewBunnies), Litter::Few),
    ] {
        let all_have = table.taken().all(|(_, chair)| chair.bunnies == litter);
        card(named, Change::AllBunnies(litter), all_have);
    }
    vec![paragraph("note", ui.label(Label::NextGameNote)), block("pairs", cards)]
}

#[test]
fn every_word_of_every_house_rule_has_a_card() {
    for &rule in WordRule::ALL {
        for (word, _) in rule.options(Default::default()) {
            assert!(card_for(rule, word).is_some(), "{} {word}", rule.key());
        }
    }
}
