//! The bunnies on the board.

use std::rc::Rc;

use carrot_game::{Colour, Cue, Phase, Scene, Spot};
use carrot_rules::{Place, Seat};
use yew::prelude::*;

use crate::art::{Transform, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{Figure, Sprite};
use crate::components::icon::Badge;
use crate::layout::BoardLayout;
use crate::layout::spots::{self, Stance};

/// The ways to arrive in the Valley, to get away from the fox, and to go off when she tags.
const TRIUMPHS: [&str; 3] = ["somersault", "leap", "twirl"];
const DODGES: [&str; 2] = ["jump", "duck"];
const EXITS: [&str; 2] = ["trot", "somersault"];

#[derive(PartialEq, Properties)]
pub struct PiecesProps {
    pub layout: BoardLayout,
    pub scene: Rc<Scene>,
    pub colours: Vec<Colour>,
    pub seat: Seat,
    pub phase: Rc<Phase>,
    pub waving: bool,
    /// The index of the piece that has been touched.
    pub tickled: Option<usize>,
}

#[component]
pub fn Pieces(props: &PiecesProps) -> Html {
    html! {
        <div class="pieces">
            for index in 0..props.scene.pieces.len() {
                <BunnyPiece ..pose(props, index) />
            }
        </div>
    }
}

/// Two names for one animation, so that each hop starts it again.
pub fn hop(step: u32) -> &'static str {
    if step.is_multiple_of(2) { "hop" } else { "hop-again" }
}

fn pose(props: &PiecesProps, index: usize) -> Pose {
    let PiecesProps { layout, scene, colours, seat, phase, .. } = props;
    let (piece, is_mover, cue) = (scene.pieces[index], scene.mover == Some(index), phase.cue());
    let is_at = |place: Place| scene.piece_at(*seat, place) == Some(index);
    let (is_held, is_invited) = match &**phase {
        Phase::Choose(choice) => (
            choice.picked.is_some_and(is_at),
            choice.bunnies().into_iter().any(|place| is_at(place) && choice.invites(place)),
        ),
        Phase::Preview(way) | Phase::Count(way) => (way.turn.mv.from().is_some_and(is_at), false),
        _ => (false, false),
    };
    let vary = |ways: &[&'static str]| ways[(piece.moved_at as usize + index) % ways.len()];
    let (expression, movement) = match (piece.spot, cue) {
        (Spot::Caught, Some(Cue::Caught { seat, .. })) if seat == piece.seat => {
            (Expression::Giggling, vary(&EXITS))
        }
        (Spot::Valley, Some(Cue::Arrived { .. })) => {
            (Expression::Cheering, if is_mover { vary(&TRIUMPHS) } else { "bounce" })
        }
        (_, Some(Cue::Escaped { seat, spot })) if (seat, spot) == (piece.seat, piece.spot) => {
            (Expression::Startled, vary(&DODGES))
        }
        (Spot::Burrow(_), _) if is_mover => (Expression::Joyful, "dive"),
        (Spot::Place(place), Some(Cue::FoxStepped { to, .. })) if place == to.cell() => {
            (Expression::Startled, "jump")
        }
        (_, _) if is_mover => (Expression::Eager, hop(piece.moved_at)),
        (Spot::Place(place), _) if is_held && scene.in_danger.contains(&place) => {
            (Expression::Worried, "held")
        }
        (_, _) if is_held => (Expression::Eager, "held"),
        (_, _) if is_invited && props.waving => (Expression::Eager, "wave"),
        (_, _) if props.tickled == Some(index) => (Expression::Giggling, "giggle"),
        (Spot::Place(Place::WARREN), _) if scene.countdown.is_some() => (Expression::Worried, ""),
        (Spot::Place(place), _) if scene.in_danger.contains(&place) => (Expression::Worried, ""),
        (Spot::Place(_) | Spot::Caught, _) => (Expression::Calm, ""),
        // It sleeps, which shows that it will go no further.
        (Spot::Burrow(_), _) => (Expression::Dreaming, ""),
        (Spot::Valley, _) => (Expression::Joyful, ""),
    };
    let class = match piece.spot {
        Spot::Caught if EXITS.contains(&movement) => "sprite foremost leaving",
        Spot::Caught => "sprite above",
        Spot::Valley | Spot::Burrow(_) if is_mover => "sprite foremost swift",
        _ if is_mover || is_held => "sprite above",
        _ if matches!(movement, "" | "wave") => "sprite idle",
        _ => "sprite",
    };
    // Only hops on the ring are counted: at a burrow a number would be taken for carrots.
    let count = match cue {
        Some(Cue::Hopped { step, .. }) if is_mover => Some(step),
        _ => None,
    };
    let passing = scene.mover.filter(|_| cue.is_some_and(Cue::is_passing));
    let (mut place, stance) = spots::stand(layout, scene, index, passing, *seat);
    if is_mover && matches!(cue, Some(Cue::Arrived { .. })) {
        place = spots::limelight(layout.meadow);
    }
    Pose { colour: colours[piece.seat.index()], expression, count, class, movement, place, stance }
}

#[derive(PartialEq, Properties)]
struct Pose {
    colour: Colour,
    expression: Expression,
    /// The hop that it is on.
    count: Option<u8>,
    class: &'static str,
    movement: &'static str,
    place: Transform,
    stance: Stance,
}

/// Rendered again only when its pose changes, which in any one step few do.
#[component]
fn BunnyPiece(&Pose { colour, expression, count, class, movement, place, stance }: &Pose) -> Html {
    html! {
        <Sprite {class} {place}>
            <Figure {movement}>
                if stance != Stance::Unseen {
                    <Bunny {colour} {expression} peeping={stance != Stance::Standing} />
                }
                if let Some(count) = count {
                    <Badge number={usize::from(count)} transform={at((40, -74)).scale(56)} />
                } else if let Stance::Peeping(many @ 2..) = stance {
                    <Badge number={usize::from(many)} transform={at((44, -18)).scale(60)} />
                }
            </Figure>
        </Sprite>
    }
}
