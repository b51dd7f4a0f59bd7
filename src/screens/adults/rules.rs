//! The adults' page: the house rules.

use carrot_rules::WordRule;
use yew::prelude::*;

use super::form::Section;
use super::switches::toggles;
use crate::components::{Button, Illustration};
use crate::screens::Page;
use crate::settings::{Change, Settings, Switch};
use crate::text::Label;

/// The test id, `key-word`, and the line for each word of each house rule.
const CARDS: &[(&str, Label)] = &[
    ("carrots-first", Label::FirstTakes),
    ("carrots-each", Label::EachTakes),
    ("fox-hungry", Label::HungryFox),
    ("fox-sleepy", Label::SleepyFox),
];

pub fn section(page: Page) -> Html {
    let Settings { table, language, .. } = page.parts.settings();
    let mut cards = Vec::new();
    for &rule in WordRule::ALL {
        for (word, rules) in rule.options(table.rules) {
            let change = Change::Rule { key: rule.key(), word };
            cards.extend(card_for(rule, word).map(|card| (card, change, rules == table.rules)));
        }
    }
    cards.extend([
        (("goal-race", Label::Race), Change::Team(false), !table.team),
        (("goal-team", Label::Team), Change::Team(true), table.team),
        (("bunnies-all", Label::AllBunnies), Change::FewBunnies(false), !table.has_few_bunnies()),
        (("bunnies-few", Label::FewBunnies), Change::FewBunnies(true), table.has_few_bunnies()),
    ]);
    html! {
        <Section title={Label::HouseRules}>
            <p class="note">{language.label(Label::NextGameNote)}</p>
            <div class="pairs">
                for ((id, label), change, pressed) in cards {
                    <Button onclick={page.asks(change)} name={label} {id} class="card rule" {pressed} captioned=true>
                        <Illustration {label} />
                    </Button>
                }
            </div>
            <div class="columns">
                {toggles(page, &[(Switch::Undo, Label::UndoSwitch, Some(Label::UndoNote)), (Switch::RealDie, Label::RealDie, Some(Label::RealDieNote))])}
            </div>
        </Section>
    }
}

fn card_for(rule: WordRule, word: &str) -> Option<(&'static str, Label)> {
    CARDS.iter().copied().find(|(id, _)| id.split_once('-') == Some((rule.key(), word)))
}

#[test]
fn every_word_of_every_house_rule_has_a_card() {
    for &rule in WordRule::ALL {
        for (word, _) in rule.options(Default::default()) {
            assert!(card_for(rule, word).is_some(), "{} {word}", rule.key());
        }
    }
}
