//! A player's corner: who they are, their basket, and their tagged bunnies sitting by it.

use carrot_rules::{Player, Seat};
use yew::prelude::*;

use super::geometry;
use crate::state::game::{Game, Phase, Spot};
use crate::text::Phrase;
use crate::view::art::{self, Mood};
use crate::view::{Ui, block, flag, list, slot};

pub fn seat(ui: &Ui, game: &Game, seat: Seat) -> Html {
    let (look, position) = (game.save.look(seat), game.position());
    let (carrots, ended) = (game.score(seat), game.has_ended());
    let lit = match game.phase {
        Phase::Over => {
            position.winners().is_some_and(|mut winners| winners.any(|winner| winner == seat))
        }
        _ => !ended && game.seat == seat,
    };
    // It asks for the roll only once a tap would be heeded.
    let waves = lit && !(game.awaits_roll() && ui.state.pacing.guarded);
    let portrait = match game.save.record.player(seat) {
        Player::Human => vec![art::bunny_at(
            look.colour,
            if waves { Mood::Eager } else { Mood::Calm },
            (0, 46),
            96,
        )],
        computer => vec![
            art::at(art::face(Some(computer)), (4, 0), 74),
            art::bunny_at(look.colour, Mood::Calm, (-22, 62), 46),
        ],
    };
    let resting =
        if ended { 0 } else { game.scene.count(seat, |spot| spot == Spot::Tagged) as i16 };
    let log = (resting > 0).then(|| art::styled("arrives", art::at("#log", (102, 120), 100)));
    let resting = (0..resting).map(|number| {
        art::styled("arrives", art::bunny_at(look.colour, Mood::Calm, (146 - 22 * number, 118), 44))
    });
    let layers = vec![
        art::group((36, 54), 100, portrait),
        art::group((116, 44), 80, art::basket(carrots)),
        art::tag(carrots.into(), (116, 62), 50),
        slot(log),
        list(resting),
    ];
    let who = &game.save.name(seat, ui.state.settings.language);
    let name = ui.phrase(Phrase::Score {
        who,
        carrots,
        saved: game.scene.count(seat, Spot::is_safe) as u8,
    });
    let mut parts = vec![art::picture("holdings", "0 0 162 126", layers)];
    parts.extend(look.name().map(|name| html! { <bdi class="name">{name.to_owned()}</bdi> }));
    // Not `classes!`, which would add a hash set to the download.
    let class = ["seat red", "seat blue", "seat yellow", "seat purple"][look.colour as usize];
    html! {
        <div {class} role="img" aria-label={name} data-lit={flag(lit)}
            data-corner={geometry::corner(position.setup(), seat)}
            data-testid="score" data-seat={seat.index().to_string()} data-carrots={game.scene.scores[seat.index()].to_string()}>
            {block("pad", Html::default())}
            {block("player", parts)}
        </div>
    }
}
