//! The first screen: who plays, which game, and Play.

use yew::prelude::*;

use super::art::{self, Mood};
use super::{Ui, block, list, slot, words};
use crate::state::Tap;
use crate::state::settings::{Chair, Change};
use crate::text::{Label, Phrase};

pub fn home(ui: &Ui) -> Html {
    let settings = &ui.state.settings;
    let other = settings.language.next();
    let language =
        ui.named_button(Change::Language(other).into(), other.label(Label::LanguageName).into());
    let offline = || {
        html! {
            <span class="sign" role="img" aria-label={ui.label(Label::OfflineReady)} title={ui.label(Label::OfflineReady)}
                data-testid="offline-ready">
                {art::icon("#icon-offline")}
            </span>
        }
    };
    let tools = vec![
        ui.sound_button(),
        language
            .id("language")
            .language(other)
            .showing(vec![art::icon("#icon-language"), words("tongue", other.tag())]),
        block("gap", slot(ui.state.offline_ready.then(offline))),
        ui.adults_button().icon("#icon-adults"),
    ];
    let cover = vec![
        html! { <h1 class="title">{ui.label(Label::Title)}</h1> },
        art::picture("hero", "0 0 1000 520", art::plain("#title-scene")),
    ];
    let chairs = settings
        .table
        .chairs
        .iter()
        .enumerate()
        .map(|(number, chair)| self::chair(ui, number, chair));
    let mode = |gentle, label, id, fox| {
        let button = ui.button(Change::Gentle(gentle), label).id(id).class("card mode");
        button.pressed(settings.table.is_gentle(gentle)).captioned(art::picture(
            "icon",
            "-75 -112 150 120",
            art::plain(fox),
        ))
    };
    let start = vec![
        mode(true, Label::Gentle, "gentle", "#fox-sleepy"),
        ui.button(Tap::Play, Label::Play)
            .id("play")
            .class("round go")
            .first(true)
            .icon("#icon-play"),
        mode(false, Label::Classic, "classic", "#fox"),
    ];
    block(
        "home",
        vec![
            block("tools", tools),
            block("cover", cover),
            block("chairs", list(chairs)),
            block("start", start),
        ],
    )
}

fn chair(ui: &Ui, number: usize, chair: &Chair) -> Html {
    let colour = chair.look.colour;
    let name = ui.phrase(Phrase::Chair { colour, player: chair.player });
    let mut picture = vec![art::at(art::face(chair.player), (0, -2), 84)];
    picture.extend(chair.player.map(|_| art::bunny_at(colour, Mood::Calm, (38, 60), 58)));
    let class = if chair.player.is_some() { "chair" } else { "chair vacant" };
    let mut parts = vec![
        ui.named_button(Tap::Chair(number), name.into())
            .id("chair")
            .class(class)
            .showing(vec![art::square(picture)]),
    ];
    if let Some(player) = chair.player {
        let starts = ui.state.settings.table.first == Some(number);
        let name = ui.phrase(Phrase::Starts { who: &ui.phrase(Phrase::Who(colour, player)) });
        let flag = ui.named_button(Change::First((!starts).then_some(number)).into(), name.into());
        parts.push(flag.id("first").class("round flag").pressed(starts).icon("#icon-flag"));
    }
    block(colour.word(), parts)
}
