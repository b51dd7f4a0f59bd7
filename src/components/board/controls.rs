//! The controls of a choice: the bunnies that can be picked, and where the picked one can go.

use std::rc::Rc;

use carrot_game::{Choice, Colour, Destination, Input, Scene, Spot};
use carrot_rules::{Move, Place, Seat};
use yew::prelude::*;

use super::ends::{End, EndPicture, EndPictureProps};
use crate::art::{Art, Point, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::button::{Button, ButtonProps};
use crate::components::canvas::Sprite;
use crate::components::context::{Dispatch, use_dispatch, use_language};
use crate::components::icon::{Badge, Icon};
use crate::components::stage::use_layout;
use crate::layout::{Meadow, heading, spots};
use crate::text::{Label, Language, Phrase};

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub scene: Rc<Scene>,
    pub seat: Seat,
    pub colour: Colour,
    pub choice: Choice,
    /// Whether the focus and the paw go to these controls. If not, a bar repeats them.
    #[prop_or(true)]
    pub leads: bool,
}

/// On the board. The destinations come first, so that one switch reaches them soonest.
#[component]
pub fn Controls(props: &ChoiceProps) -> Html {
    let ChoiceProps { scene, seat, choice, .. } = props;
    let (meadow, language, dispatch) = (use_layout().meadow, use_language(), use_dispatch());
    let buttons = Buttons { props, language, dispatch };
    let end = |way: &Destination| {
        let picture = end_picture(props, way);
        let class = match picture.end.beckons() {
            _ if choice.warned == Some(way.turn.mv) => "touch warned",
            true => "touch beckons",
            false => "touch",
        };
        let point = destination_point(meadow, scene, *seat, choice, way);
        let cell = spots::target(meadow, &scene.setup, *seat, way.spot);
        let points_to = (point != cell).then(|| heading(point, cell));
        html! {
            <Sprite class={spot_class(meadow, point)} place={at(point)}>
                <Button {class} ..buttons.end(way, "target")>
                    <Icon><EndPicture {points_to} ..picture /></Icon>
                </Button>
            </Sprite>
        }
    };
    html! {
        <div class="controls">
            for way in choice.destinations() {
                {end(way)}
            }
            // The middle of the ring is far from every cell, so no repeated tap reaches it.
            <Sprite class="sprite spot above" place={at(meadow.bounds().centre())}>
                {buttons.confirmation("target", "touch round confirms")}
            </Sprite>
            for (number, place) in (1_usize..).zip(choice.bunnies()) {
                <Sprite class="sprite spot" place={at(spots::target(meadow, &scene.setup, *seat, Spot::Place(place)))}>
                    <Button id="bunny" class="touch" ..buttons.bunny(place)>
                        if choice.hinted_bunny == Some(place) {
                            <Icon><use href={Art::ICON_HINT} transform={at((-40, -60)).scale(62)} /></Icon>
                        } else if !props.leads {
                            <Icon><Badge {number} transform={at((-36, -40)).scale(54)} /></Icon>
                        }
                    </Button>
                </Sprite>
            }
        </div>
    }
}

/// Along the foot of the page the paw must come from above.
pub fn spot_class(meadow: &Meadow, (_, y): Point) -> &'static str {
    if y > meadow.height - 120 { "sprite spot above low" } else { "sprite spot above" }
}

/// In a bar. The bunnies carry the same numbers as on the board.
#[component]
pub fn Tiles(props: &ChoiceProps) -> Html {
    let buttons = Buttons { props, language: use_language(), dispatch: use_dispatch() };
    html! {
        <>
            {buttons.confirmation("bar-target", "tile")}
            for (number, place) in (1_usize..).zip(props.choice.bunnies()) {
                <Button id="bar-bunny" class="tile" ..buttons.bunny(place)>
                    <Icon>
                        <Bunny colour={props.colour} expression={Expression::Eager} transform={at((8, 46)).scale(92)} />
                        <Badge {number} transform={at((-26, -26)).scale(54)} />
                    </Icon>
                </Button>
            }
            for way in props.choice.destinations() {
                <Button class="tile due" ..buttons.end(way, "bar-target")>
                    <Icon><g transform={at((0, 4)).scale(70)}><EndPicture on_tile=true ..end_picture(props, way) /></g></Icon>
                </Button>
            }
        </>
    }
}

struct Buttons<'a> {
    props: &'a ChoiceProps,
    language: Language,
    dispatch: Dispatch,
}

/// The focus stays on a control that has led to a losing move, so that the same key again does no harm.
impl Buttons<'_> {
    fn bunny(&self, place: Place) -> ButtonProps {
        let ChoiceProps { choice, leads, .. } = self.props;
        let (is_picked, is_suggested) =
            (choice.picked == Some(place), choice.suggestion().and_then(Move::from) == Some(place));
        yew::props!(ButtonProps {
            onclick: self.dispatch.asks(Input::Pick(place)),
            name: self.language.phrase(Phrase::Bunny(place)),
            data: vec![("data-from", place.number().to_string().into())],
            pressed: is_picked,
            passes_focus: !is_picked || is_suggested,
            first: *leads && is_suggested && !is_picked,
        })
    }

    fn end(&self, way: &Destination, id: &'static str) -> ButtonProps {
        let ChoiceProps { choice, leads, .. } = self.props;
        let weather = way.outlook.map_or("", |it| self.language.label(Label::Weather(it.weather)));
        let is_warned = choice.warned == Some(way.turn.mv);
        yew::props!(ButtonProps {
            onclick: self.dispatch.asks(Input::Move(way.turn.mv)),
            name: format!("{} {weather}", self.language.phrase(Phrase::Destination(way))),
            id: if is_warned { "warned" } else { id },
            data: hides(way.turn.mv),
            passes_focus: !is_warned,
            first: *leads && !is_warned && choice.suggestion() == Some(way.turn.mv),
        })
    }

    /// Completes the losing move that she has been warned of.
    fn confirmation(&self, id: &'static str, class: &'static str) -> Option<Html> {
        let ChoiceProps { choice, leads, .. } = self.props;
        let mv = choice.warned?;
        Some(html! {
            <Button onclick={self.dispatch.asks(Input::Confirm)} name={Label::GoAnyway} {id} {class} data={hides(mv)}
                passes_focus=true first={*leads && choice.suggestion() == Some(mv)}>
                <Icon>
                    <use href={Art::FOX_HEAD} transform={at((-8, -8)).scale(78)} />
                    <use href={Art::ICON_YES} transform={at((22, 24)).scale(62)} />
                </Icon>
            </Button>
        })
    }
}

fn hides(mv: Move) -> Vec<(&'static str, AttrValue)> {
    vec![("data-hide", matches!(mv, Move::Hide(_)).to_string().into())]
}

fn end_picture(
    ChoiceProps { scene, colour, choice, .. }: &ChoiceProps,
    way: &Destination,
) -> EndPictureProps {
    let is_empty = scene.pieces.iter().all(|piece| piece.spot != way.spot);
    yew::props!(EndPictureProps {
        end: End::of(scene, choice, way),
        colour: *colour,
        is_vacant: is_empty || way.spot == Spot::Valley || choice.is_shared(way),
        is_hinted: choice.hint.is_some_and(|hint| hint.turn == way.turn),
    })
}

/// Beside the cell if another of the player's bunnies is on it, so that a tap on that one picks it.
fn destination_point(
    meadow: &Meadow,
    scene: &Scene,
    seat: Seat,
    choice: &Choice,
    way: &Destination,
) -> Point {
    let point = spots::target(meadow, &scene.setup, seat, way.spot);
    if choice.is_shared(way) { spots::beside(meadow, point) } else { point }
}

/// Where each control of a choice is, the destinations first.
pub fn points(meadow: &Meadow, scene: &Scene, seat: Seat, choice: &Choice) -> Vec<(Point, Input)> {
    let way = |way: &Destination| {
        (destination_point(meadow, scene, seat, choice, way), Input::Move(way.turn.mv))
    };
    let bunny =
        |place| (spots::target(meadow, &scene.setup, seat, Spot::Place(place)), Input::Pick(place));
    choice.destinations().map(way).chain(choice.bunnies().into_iter().map(bunny)).collect()
}
