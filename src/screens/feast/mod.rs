//! The end of a game or of its replay, which takes the place of the board.

mod guest;
mod layout;
mod view;

use carrot_game::{Phase, Praise, Save};
use carrot_rules::Goal;
use yew::prelude::*;

use super::play::{Contents, Play};
use super::tools;
use crate::components::Board;
use crate::layout::Bar;
use crate::narration;
use crate::text::Label;
use guest::Guest;
use view::Feast;

/// The whole screen of a game or a replay. `bar_leads` if the focus and the paw go to its bar.
pub fn board_or_feast(
    play: Play,
    save: &Save,
    tools: Html,
    bar: Option<(Bar, Html)>,
    bar_leads: bool,
    ways_on: &dyn Fn() -> Html,
) -> Html {
    let (sky, land) = match play.session.phase() {
        Phase::Over => (
            html! { <p class="result">{narration::result(save.record.position(), play.cast)}</p> },
            feast(play, save, Some(ways_on())),
        ),
        Phase::Feast { .. } => (Html::default(), feast(play, save, None)),
        _ => (play.sky(), html! { <Board ..play.seated_board(bar_leads) /> }),
    };
    let tools = [tools, play.left_tools()];
    play.stage(Contents { class: "game", title: Label::Title, tools, sky, bar, land })
}

/// It has its ways on once the carrots have been counted.
fn feast(play: Play, save: &Save, ways_on: Option<Html>) -> Html {
    let (scene, is_over) = (play.session.scene(), ways_on.is_some());
    let guest = |seat| Guest {
        seat,
        player: save.record.player(seat),
        colour: save.look(seat).colour,
        picture: play.page.parts.picture_of(save.look(seat).child),
        description: play.describe_score(seat).into(),
        bunnies: scene.setup.bunnies(seat),
        score: scene.scores[seat.index()],
        counted: play.session.flow().score(seat),
        has_won: is_over
            && save.record.position().winners().into_iter().flatten().any(|winner| winner == seat),
        praise: is_over.then(|| Praise::of(scene, seat)),
    };
    let guests: Vec<Guest> = scene.setup.seats().map(guest).collect();
    let team = match scene.setup.rules().goal {
        Goal::Team { target } => {
            Some((guests.iter().map(|guest| guest.counted).sum(), target.get()))
        }
        _ => None,
    };
    html! {
        <Feast {guests} dice={save.dice.clone()} status={play.status()} {team} present={is_over.then(|| tools::present(play.page))}>
            {ways_on}
        </Feast>
    }
}
