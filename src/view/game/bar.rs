//! The strip along the bottom: a replay's controls, a real die's faces, and in a classroom
//! everything that a child must reach.

use carrot_rules::{Record, Roll};
use yew::prelude::*;

use super::choices::{self, Kind};
use super::die;
use super::tools::helpers;
use crate::browser::dom;
use crate::state::game::{Choice, Game, Input, Phase, Spot, Wait};
use crate::state::settings::Switch;
use crate::state::{Action, Tap};
use crate::text::Label;
use crate::view::art::{self, Mood};
use crate::view::{Ui, block, words};

/// Whether the focus and the paw go to the bar rather than to the board.
pub fn leads(ui: &Ui, game: &Game) -> bool {
    game.script.is_some() || ui.is_on(Switch::Classroom)
}

pub fn bar(ui: &Ui, game: &Game) -> Option<Html> {
    let controls = match &game.script {
        Some(script) => replay(ui, game, script),
        None if ui.is_on(Switch::Classroom) => vec![
            ui.button(Tap::Menu, Label::Menu).id("bar-menu").icon("#icon-pause"),
            block("middle", turn(ui, game)),
            block("tools", helpers(ui, game, ["bar-undo", "bar-hint"])),
        ],
        None if ui.is_on(Switch::RealDie) => vec![block("middle", faces(ui, game))],
        None => return None,
    };
    Some(block("bar", block(game.look().colour.word(), controls)))
}

fn turn(ui: &Ui, game: &Game) -> Vec<Html> {
    let settings = &ui.state.settings;
    match &game.phase {
        _ if game.awaits_face(settings) => faces(ui, game),
        Phase::Choose(choice) => choices(ui, game, choice),
        Phase::Over => vec![
            ui.button(Tap::Again, Label::Again)
                .id("bar-again")
                .class("round go")
                .icon("#icon-again"),
        ],
        Phase::Roll | Phase::Tumble(_) => vec![
            die::button(ui, game)
                .id("bar-die")
                .in_play()
                .first(true)
                .showing(vec![die::picture(game)]),
        ],
        _ => {
            let waiting = game.wait(settings) == Wait::Tap;
            let hop = ui.button(Input::Hurry, Label::Next).id("bar-hop").class(if waiting {
                "tile due"
            } else {
                "tile"
            });
            vec![
                die::picture(game),
                hop.in_play().first(true).icon(if game.fox_is_next() {
                    "#fox-head"
                } else {
                    "#hop-button"
                }),
            ]
        }
    }
}

/// The bunnies carry the same numbers on the board, and an end shows what kind of place it is.
fn choices(ui: &Ui, game: &Game, choice: &Choice) -> Vec<Html> {
    let mut controls = choices::controls(game, choice);
    controls.rotate_left(choice.ends.len());
    let tiles = controls.iter().map(|control| {
        let button = control.button(ui, choice).first(control.first);
        let (button, picture) = match control.kind {
            Kind::Bunny(_, number) => {
                let bunny = art::bunny_at(game.look().colour, Mood::Eager, (8, 46), 92);
                (
                    button.id("bar-bunny").class("tile"),
                    vec![bunny, art::tag(number, (-26, -26), 54)],
                )
            }
            Kind::End(end) => {
                let place = match end.spot {
                    Some(Spot::Burrow(_)) => "#burrow",
                    Some(Spot::Valley) => "#valley",
                    _ => "#stone",
                };
                let picture = vec![
                    art::at(place, (0, 0), 88),
                    art::group((0, 0), 62, choices::signs(choice, end)),
                ];
                (button.id("bar-target").class("tile due"), picture)
            }
        };
        button.showing(vec![art::square(picture)])
    });
    let mut row = vec![die::picture(game)];
    row.extend(tiles);
    row
}

/// An ordinary die's six faces; those that stand for the fox carry her head.
fn faces(ui: &Ui, game: &Game) -> Vec<Html> {
    let enabled = game.awaits_face(&ui.state.settings);
    let face = |(pips, roll): (usize, Roll)| {
        let mut picture = vec![art::plain("#die"), art::plain(art::pips(pips))];
        picture.extend((roll == Roll::Fox).then(|| art::at("#fox-head", (30, -32), 52)));
        let name = format!("{} {pips}", ui.label(Label::WhichFace));
        let button =
            ui.named_button(Input::Face(roll).into(), name.into()).id("face").class("face");
        button
            .in_play()
            .enabled(enabled)
            .first(enabled && pips == 1)
            .showing(vec![art::square(picture)])
    };
    (1..).zip(Roll::FACES).map(face).collect()
}

fn replay(ui: &Ui, game: &Game, script: &Record) -> Vec<Html> {
    let (played, all) = (game.save.record.turns().len(), script.turns().len());
    let oninput = ui.send.reform(|event: InputEvent| {
        Action::Tap(Input::Seek(dom::typed(&event).parse::<u32>().unwrap_or(0) as usize).into())
    });
    let back = ui
        .button(Input::Seek(played.saturating_sub(1)), Label::Back)
        .id("step-back")
        .class("round mirrored");
    let next = ui
        .button(Input::Hurry, Label::Next)
        .id("step-next")
        .enabled(!matches!(game.phase, Phase::Over));
    vec![
        ui.button(Tap::Leave, Label::Close).id("close-replay").icon("#icon-close"),
        html! {
            <input type="range" max={all.to_string()} value={played.to_string()} aria-label={ui.label(Label::ReplayTurn)}
                data-testid="seek" {oninput} />
        },
        words("progress", format!("{played}/{all}")),
        back.enabled(played > 0).icon("#icon-next"),
        next.first(true).icon("#icon-next"),
    ]
}
