//! What flies and sparkles while a step is shown. It is all gone with the step.

use carrot_game::{Cue, Scene, Spot};
use carrot_rules::{Goal, Seat, Setup};
use yew::prelude::*;

use crate::art::{Art, Point, at};
use crate::components::canvas::{Sprite, figure};
use crate::components::surprises::on_stone;
use crate::layout::{BoardLayout, SeatLayout, add, spots};

pub fn sparkles(scene: &Scene, layout: &BoardLayout, cue: Cue) -> Html {
    let (meadow, setup) = (&layout.meadow, &scene.setup);
    let fox = meadow.centre(scene.fox.cell());
    match cue {
        Cue::Arrived { seat, .. } => html! {
            <div key="arrived">
                {harvest(layout, setup, seat, spots::VALLEY_CARROTS.iter().map(|it| it.within(meadow.valley).point), 170)}
                {flash(Art::BURST, add(meadow.valley.point, (0, -60)), 300)}
                {flash(Art::BURST, meadow.gate, 130)}
            </div>
        },
        Cue::Hid { seat, burrow, carrots } => html! {
            <div key="hid">
                {harvest(layout, setup, seat, spots::carrot_holes(burrow).take(carrots.into()).map(|hole| add(meadow.burrow(burrow), hole)), 100)}
                {flash(Art::DUST, add(meadow.burrow(burrow), (0, 46)), 110)}
            </div>
        },
        Cue::TookTreat { seat, cell } => html! {
            <div key="treat">{harvest(layout, setup, seat, [add(meadow.centre(cell), (0, 20))].into_iter(), 130)}</div>
        },
        Cue::Sprang { spring, .. } if spring.is_slide() => html! {
            <div key="slid">{flash(Art::DUST, add(meadow.centre(spring.from), (0, 20)), 130)}</div>
        },
        Cue::Sprang { spring, .. } => html! {
            <div key="sprang">
                <Sprite class="sprite under" still=true place={on_stone(meadow, spring.from)}>
                    {figure("recoil", Art::MUSHROOM.draw())}
                </Sprite>
            </div>
        },
        Cue::Caught { seat, place, .. } => html! {
            <div key={seat.index()}>
                {flash(Art::BURST, add(spots::target(meadow, setup, seat, Spot::Place(place)), (0, -30)), 130)}
            </div>
        },
        Cue::Escaped { .. } | Cue::FoxSpedUp => {
            html! { <div key="dust">{flash(Art::DUST, add(fox, (0, 30)), 130)}</div> }
        }
        _ => Html::default(),
    }
}

/// A drawing that swells and fades.
pub fn flash(art: Art, point: Point, scale: i32) -> Html {
    html! { <Sprite class="sprite passing" place={at(point).scale(scale)}>{figure("flash", art.draw())}</Sprite> }
}

/// Carrots that are pulled up, and fly to their basket.
fn harvest(
    layout: &BoardLayout,
    setup: &Setup,
    seat: Seat,
    carrots: impl Iterator<Item = Point>,
    scale: i32,
) -> Html {
    let basket = match setup.rules().goal {
        Goal::Team { .. } => spots::team_basket(&layout.meadow).point,
        _ => SeatLayout::new(layout, setup.players(), seat.index(), seat.index()).basket.point,
    };
    html! {
        for point in carrots {
            <Sprite class="sprite passing flying" place={at(point).scale(scale)} bound_for={basket}>
                {figure("toss", Art::CARROT.put(at((0, -28))))}
            </Sprite>
        }
    }
}
