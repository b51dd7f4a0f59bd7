//! What flies and sparkles while a step is shown. It is all gone with the step.

use std::rc::Rc;

use carrot_game::{Cue, Scene, Spot};
use carrot_rules::{Goal, Seat};
use yew::prelude::*;

use crate::art::{Art, Point, at};
use crate::components::canvas::{Figure, Sprite};
use crate::components::surprises::on_stone;
use crate::layout::{BoardLayout, SeatLayout, add, spots};

#[derive(PartialEq, Properties)]
pub struct SparklesProps {
    pub layout: BoardLayout,
    pub scene: Rc<Scene>,
    pub cue: Cue,
}

#[component]
pub fn Sparkles(props: &SparklesProps) -> Html {
    let meadow = &props.layout.meadow;
    let fox = meadow.centre(props.scene.fox.cell());
    match props.cue {
        Cue::Arrived { seat, .. } => html! {
            <div key="arrived">
                {harvest(props, seat, spots::VALLEY_CARROTS.iter().map(|it| it.within(meadow.valley).point), 170)}
                {flash(Art::BURST, add(meadow.valley.point, (0, -60)), 300)}
                {flash(Art::BURST, meadow.gate, 130)}
            </div>
        },
        Cue::Hid { seat, burrow, carrots } => html! {
            <div key="hid">
                {harvest(props, seat, spots::carrot_holes(burrow).take(carrots.into()).map(|hole| add(meadow.burrow(burrow), hole)), 100)}
                {flash(Art::DUST, add(meadow.burrow(burrow), (0, 46)), 110)}
            </div>
        },
        Cue::TookTreat { seat, cell } => html! {
            <div key="treat">{harvest(props, seat, [add(meadow.centre(cell), (0, 20))].into_iter(), 130)}</div>
        },
        Cue::Sprang { spring, .. } if spring.is_slide() => html! {
            <div key="slid">{flash(Art::DUST, add(meadow.centre(spring.from), (0, 20)), 130)}</div>
        },
        Cue::Sprang { spring, .. } => html! {
            <div key="sprang">
                <Sprite class="sprite under" still=true place={on_stone(meadow, spring.from)}>
                    <Figure movement="recoil" art={Art::MUSHROOM} />
                </Sprite>
            </div>
        },
        Cue::Caught { seat, place, .. } => html! {
            <div key={seat.index()}>
                {flash(Art::BURST, add(spots::target(meadow, &props.scene.setup, seat, Spot::Place(place)), (0, -30)), 130)}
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
    html! { <Sprite class="sprite passing" place={at(point).scale(scale)}><Figure movement="flash" {art} /></Sprite> }
}

/// Carrots that are pulled up, and fly to their basket.
fn harvest(
    props: &SparklesProps,
    seat: Seat,
    carrots: impl Iterator<Item = Point>,
    scale: i32,
) -> Html {
    let (layout, setup) = (&props.layout, &props.scene.setup);
    let basket = match setup.rules().goal {
        Goal::Team { .. } => spots::team_basket(&layout.meadow).point,
        _ => SeatLayout::new(layout, setup.players(), seat.index(), seat.index()).basket.point,
    };
    html! {
        for point in carrots {
            <Sprite class="sprite passing flying" place={at(point).scale(scale)} bound_for={basket}>
                <Figure movement="toss">{Art::CARROT.put(at((0, -28)))}</Figure>
            </Sprite>
        }
    }
}
