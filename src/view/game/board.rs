//! The board, in layers: still scenery, marks, pieces, controls, and whatever is being said.

use yew::prelude::*;

use super::bubble::bubble;
use super::choices::{self, Control, Kind};
use super::sprite::sprite;
use super::{bar, feast, marks, pieces, team};
use crate::browser::dom;
use crate::state::Action;
use crate::state::game::{Choice, Game, Phase, Wait};
use crate::state::settings::Switch;
use crate::text::Label;
use crate::view::{Ui, art, block, list, slot};

thread_local! {
    /// With a margin for the trees that lean over the edge.
    static SCENERY: AttrValue = dom::image_of("#scenery", "-20 -20 1040 1040").into();
}

pub fn board(ui: &Ui, game: &Game) -> Html {
    let (mut buttons, mut points) = (Vec::new(), Vec::new());
    if let Phase::Choose(choice) = &game.phase {
        for control in choices::controls(game, choice) {
            points.push((control.point, control.input));
            buttons.push(button(ui, game, choice, &control));
        }
    }
    let onclick = ui.send.reform(move |event| {
        Action::Tap(choices::nearest(&points, dom::clicked_point(&event)).into())
    });
    let above = if game.has_ended() {
        feast::feast(ui, game)
    } else {
        html! { <>{pieces::pieces(ui, game)}{countdown(game)}{block("controls", buttons)}{bubble(ui, game)}</> }
    };
    html! {
        <div class="board">
            <img class="scenery" alt="" hidden={game.has_ended()} src={SCENERY.with(AttrValue::clone)} />
            <svg class="marks" viewBox="0 0 1000 1000" role="img" aria-label={ui.label(Label::Board)} data-testid="board"
                data-turn={game.position().turn().map(|_| game.seat.index().to_string())} data-phase={phase(ui, game)} {onclick}>
                {marks::marks(ui, game)}
            </svg>
            {team::basket(ui, game)}
            {above}
        </div>
    }
}

/// `roll` and `choose` promise that a click will be heeded.
fn phase(ui: &Ui, game: &Game) -> &'static str {
    match game.phase {
        _ if ui.state.pacing.guarded || ui.state.wait() != Some(Wait::Person) => "busy",
        Phase::Roll => "roll",
        Phase::Choose(_) => "choose",
        _ => "over",
    }
}

fn button(ui: &Ui, game: &Game, choice: &Choice, control: &Control) -> Html {
    let button = control.button(ui, choice).first(control.first && !bar::leads(ui, game));
    let (class, button, picture) = match control.kind {
        Kind::Bunny(_, number) => {
            let tag = || art::square(art::tag(number, (-44, -44), 58));
            ("spot", button.id("bunny").class("touch"), slot(ui.is_on(Switch::Classroom).then(tag)))
        }
        Kind::End(end) => {
            let class =
                if choice.warned == Some(end.turn.mv) { "touch end warned" } else { "touch end" };
            (
                "spot above",
                button.id("target").class(class),
                art::square(choices::end_picture(game, choice, end)),
            )
        }
    };
    sprite(class, control.point, 100, None, button.showing(vec![picture]))
}

/// The bunnies at home call out, with one track for each step that the fox still has.
fn countdown(game: &Game) -> Option<Html> {
    let steps = game.scene.countdown()?;
    let tracks =
        art::spread(steps.into(), 32).map(|x| art::turned("#fox-track", (x + 32, 0), 118, -90));
    let layers = vec![art::plain("#shout"), art::at("#fox-head", (-80, -2), 62), list(tracks)];
    Some(art::picture("countdown", "-125 -45 250 110", layers))
}
