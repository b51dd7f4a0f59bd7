//! The controls of a choice: the bunnies that can be picked, and where the picked one can go.

use carrot_game::{Choice, Colour, Destination, Input, Scene, Spot};
use carrot_rules::{Burrow, Move, Place, Seat};
use yew::prelude::*;

use super::ends::on_tile;
use crate::art::{Art, Point, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::button::{Button, ButtonProps, Data};
use crate::components::canvas::Sprite;
use crate::components::context::Dispatch;
use crate::components::drag::Grip;
use crate::components::icon::{badge, icon};
use crate::layout::{Meadow, spots};
use crate::text::{Label, Language, Phrase};

/// How far the paw reaches from what it points at.
const PAW_ROOM: i32 = 120;

#[derive(Clone, Copy)]
pub struct Controls<'a> {
    pub choice: &'a Choice,
    /// Whether the focus and the paw go to these controls. If not, a bar repeats them.
    pub leads: bool,
    pub guides: bool,
    pub language: Language,
    pub dispatch: &'a Dispatch,
}

/// Over the board's pictures. The lit ends come first, so that one switch reaches them soonest.
pub fn over_board(
    buttons: Controls,
    meadow: &Meadow,
    scene: &Scene,
    seat: Seat,
    grip: &Grip<Place>,
) -> Html {
    let Controls { choice, leads, guides, .. } = buttons;
    let control = |point, button: ButtonProps| {
        html! { <Sprite class={spot_class(meadow, point)} place={at(point)}><Button class="touch" ..button /></Sprite> }
    };
    let ends = |is_lit| {
        let ways = choice.destinations().filter(|way| way.is_lit(guides) == is_lit);
        // Yew may pause before it updates a child. The key removes the last move's button at once.
        html! {
            for way in ways {
                <key={format!("{} {}", way.turn.mv.from().map_or(0, Place::number), matches!(way.turn.mv, Move::Hide(_)))}>
                    {control(spots::target(meadow, &scene.setup, seat, way.spot), buttons.end(way, "target"))}
                </>
            }
        }
    };
    let bunnies = choice.bunnies().into_iter();
    let bunnies = bunnies.map(|place| (place, bunny_point(meadow, scene, seat, choice, place)));
    html! {
        <div class="controls">
            {ends(true)}
            // The middle of the ring is far from every cell, so no repeated tap reaches it.
            <Sprite class="sprite spot above" place={at(meadow.bounds().centre())}>
                {buttons.confirmation("target", "touch round confirms")}
            </Sprite>
            for (number, (place, point)) in (1_usize..).zip(bunnies) {
                <Sprite class={if is_far(meadow, point) { "sprite spot far" } else { "sprite spot" }} place={at(point)}>
                    <Button id="bunny" class="touch handle" onhold={grip.hold(place)} ..buttons.bunny(place)>
                        if !leads {
                            {icon(badge(number, at((-36, -40)).scale(54)))}
                        }
                    </Button>
                </Sprite>
            }
            {ends(false)}
            for burrow in buttons.closed_burrows() {
                {control(meadow.burrow(burrow), buttons.burrow(burrow))}
            }
        </div>
    }
}

/// Along the foot of the page the paw must come from above, and along the right edge from the left.
pub fn spot_class(meadow: &Meadow, point: Point) -> &'static str {
    match (point.1 > meadow.height - PAW_ROOM, is_far(meadow, point)) {
        (false, false) => "sprite spot above",
        (false, true) => "sprite spot above far",
        (true, false) => "sprite spot above low",
        (true, true) => "sprite spot above low far",
    }
}

fn is_far(meadow: &Meadow, (x, _): Point) -> bool {
    x > meadow.width - PAW_ROOM
}

/// In a bar. The bunnies carry the same numbers as on the board.
pub fn tiles(buttons: Controls, colour: Colour) -> Html {
    html! {
        <>
            {buttons.confirmation("bar-target", "tile")}
            for (number, place) in (1_usize..).zip(buttons.choice.bunnies()) {
                <Button id="bar-bunny" class="tile" ..buttons.bunny(place)>
                    {icon(html! { <>
                        <Bunny {colour} expression={Expression::Eager} transform={at((8, 46)).scale(92)} />
                        {badge(number, at((-26, -26)).scale(54))}
                    </> })}
                </Button>
            }
            for way in buttons.choice.destinations() {
                <Button class={if way.is_lit(buttons.guides) { "tile due" } else { "tile" }} ..buttons.end(way, "bar-target")>
                    {icon(on_tile(way))}
                </Button>
            }
        </>
    }
}

/// The focus stays on a control that has led to a losing move, so that the same key again does no harm.
impl Controls<'_> {
    fn bunny(&self, place: Place) -> ButtonProps {
        let Self { choice, leads, .. } = *self;
        let (is_picked, is_suggested) =
            (choice.picked == Some(place), choice.suggestion().and_then(Move::from) == Some(place));
        yew::props!(ButtonProps {
            onclick: self.dispatch.asks(Input::Pick(place)),
            name: self.language.phrase(Phrase::Bunny(place)),
            data: vec![(Data::From, place.number().to_string().into())],
            pressed: is_picked,
            passes_focus: !is_picked || is_suggested,
            first: leads && is_suggested && !is_picked,
        })
    }

    fn end(&self, way: &Destination, id: &'static str) -> ButtonProps {
        let Self { choice, leads, .. } = *self;
        let weather = way.outlook.map_or("", |it| self.language.label(Label::Weather(it.weather)));
        let is_warned = choice.warned == Some(way.turn.mv);
        let quiet = (!way.is_lit(self.guides)).then(|| (Data::Quiet, "true".into()));
        yew::props!(ButtonProps {
            onclick: self.dispatch.asks(Input::Move(way.turn.mv)),
            name: format!("{} {weather}", self.language.phrase(Phrase::Destination(way))),
            id: if is_warned { "warned" } else { id },
            data: hides(way.turn.mv).into_iter().chain(quiet).collect::<Vec<_>>(),
            passes_focus: !is_warned,
            first: leads && !is_warned && choice.suggestion() == Some(way.turn.mv),
        })
    }

    /// The quiet burrows that are no end of the picked bunny's.
    fn closed_burrows(&self) -> impl Iterator<Item = Burrow> {
        let Self { choice, guides, .. } = *self;
        let is_end = |burrow| choice.destinations().any(|way| way.spot == Spot::Burrow(burrow));
        choice.quiet_burrows().filter(move |&burrow| guides && !is_end(burrow))
    }

    fn burrow(&self, burrow: Burrow) -> ButtonProps {
        yew::props!(ButtonProps {
            onclick: self.dispatch.asks(Input::Knock(burrow)),
            name: self.language.phrase(Phrase::Burrow(burrow)),
            id: "burrow",
            passes_focus: true,
        })
    }

    /// Completes the losing move that she has been warned of.
    fn confirmation(&self, id: &'static str, class: &'static str) -> Option<Html> {
        let Self { choice, leads, .. } = *self;
        let mv = choice.warned?;
        Some(html! {
            <Button onclick={self.dispatch.asks(Input::Confirm)} name={Label::GoAnyway} {id} {class} data={hides(mv)}
                passes_focus=true first={leads && choice.suggestion() == Some(mv)}>
                {icon(html! { <>
                    {Art::FOX_HEAD.put(at((-8, -8)).scale(78))}
                    {Art::ICON_YES.put(at((22, 24)).scale(62))}
                </> })}
            </Button>
        })
    }
}

fn hides(mv: Move) -> Vec<(Data, AttrValue)> {
    vec![(Data::Hide, matches!(mv, Move::Hide(_)).to_string().into())]
}

/// Beside the cell if that is an end of the picked bunny, so that a tap on the ring makes the move.
fn bunny_point(meadow: &Meadow, scene: &Scene, seat: Seat, choice: &Choice, place: Place) -> Point {
    let point = spots::target(meadow, &scene.setup, seat, Spot::Place(place));
    if choice.is_under_an_end(place) { spots::inwards(meadow, point, 116) } else { point }
}

/// The controls that a tap near them can be meant for: the lit ends first, and then the bunnies.
pub fn points(
    meadow: &Meadow,
    scene: &Scene,
    seat: Seat,
    choice: &Choice,
    guides: bool,
) -> Vec<(Point, Input)> {
    let lit = choice.destinations().filter(|way| way.is_lit(guides));
    let ends = |way: &Destination| {
        let input = Input::Move(way.turn.mv);
        way.aims().map(move |spot| (spots::target(meadow, &scene.setup, seat, spot), input))
    };
    let bunny = |place| (bunny_point(meadow, scene, seat, choice, place), Input::Pick(place));
    lit.flat_map(ends).chain(choice.bunnies().into_iter().map(bunny)).collect()
}
