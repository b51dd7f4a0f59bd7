//! The bunnies on the board.

use carrot_game::{Colour, Cue, Phase, Spot};
use carrot_rules::{Place, Spring};
use yew::prelude::*;

use super::BoardProps;
use crate::art::{Art, Point, Transform, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{Sprite, figure};
use crate::components::icon::badge;
use crate::layout::spots::{self, Stance};
use crate::layout::{BoardLayout, Track};

/// Large enough for the picked bunny, which grows, to stay sharp.
const DRAWN_SCALE: i32 = 142;
const HELD_GROWTH: i32 = 26;
/// The least size of one that can be picked, even in a crowd.
const INVITED_SCALE: i32 = 92;

/// The ways to arrive in the Valley, and to get away from the fox.
const TRIUMPHS: [&str; 3] = ["somersault", "leap", "twirl"];
const DODGES: [&str; 2] = ["jump", "duck"];

/// What a finger is doing to the pieces.
pub struct Handling {
    /// The index of the piece that has been touched.
    pub tickled: Option<usize>,
    /// The index of the piece that a finger holds, and so is drawn elsewhere.
    pub carried: Option<usize>,
    /// The piece that a finger has just let go, and where.
    pub released: Option<(usize, Point)>,
}

pub fn pieces(board: &BoardProps, layout: &BoardLayout, handling: &Handling) -> Html {
    html! {
        <div class="pieces">
            for index in 0..board.scene.pieces.len() {
                <BunnyPiece ..pose(board, layout, handling, index) />
            }
        </div>
    }
}

/// Two names for one animation, so that each hop starts it again.
pub fn hop(step: u32) -> &'static str {
    if step.is_multiple_of(2) { "hop" } else { "hop-again" }
}

fn pose(board: &BoardProps, layout: &BoardLayout, handling: &Handling, index: usize) -> Pose {
    let BoardProps { scene, colours, seat, phase, .. } = board;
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
    let fears = |place| layout.meadow.shows(scene.fox.cell()) && scene.in_danger.contains(&place);
    let vary = |ways: &[&'static str]| ways[(piece.moved_at as usize + index) % ways.len()];
    let (expression, movement) = match (piece.spot, cue) {
        (Spot::Caught, _) if scene.tagged.contains(&index) => (Expression::Giggling, "trot"),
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
        (_, Some(Cue::Sprang { spring, .. })) if is_mover => {
            (Expression::Cheering, if spring.is_slide() { "whoosh" } else { "boing" })
        }
        (_, Some(Cue::TookTreat { .. })) if is_mover => (Expression::Joyful, "bounce"),
        (_, _) if is_mover => (Expression::Eager, hop(piece.moved_at)),
        (Spot::Place(place), _) if is_held && fears(place) => (Expression::Worried, "held"),
        (_, _) if is_held => (Expression::Eager, "held"),
        (_, _) if is_invited && board.waving => (Expression::Eager, "wave"),
        (_, _) if handling.tickled == Some(index) => (Expression::Giggling, "giggle"),
        (Spot::Place(place), _) if scene.countdown.is_some() && place.number() <= 1 => {
            (Expression::Worried, "")
        }
        (Spot::Place(place), _) if fears(place) => (Expression::Worried, ""),
        (Spot::Place(_) | Spot::Caught, _) => (Expression::Calm, ""),
        // It sleeps, which shows that it will go no further.
        (Spot::Burrow(_), _) => (Expression::Dreaming, ""),
        (Spot::Valley, _) => (Expression::Joyful, ""),
    };
    let released = handling.released.filter(|&(piece, _)| piece == index).map(|(_, point)| point);
    let class = match piece.spot {
        _ if handling.carried == Some(index) => "sprite carried",
        _ if released.is_some() => "sprite above released",
        Spot::Caught if movement == "trot" => "sprite foremost leaving",
        Spot::Caught => "sprite above",
        Spot::Valley | Spot::Burrow(_) if is_mover => "sprite foremost swift",
        _ if matches!(movement, "whoosh" | "boing") => "sprite above sprung",
        _ if is_mover || is_held => "sprite above",
        _ if is_invited => "sprite above idle",
        _ if matches!(movement, "" | "wave") => "sprite idle",
        _ => "sprite",
    };
    // Only hops on the ring are counted: at a burrow a number would be taken for carrots.
    let count = match cue {
        Some(Cue::Hopped { step, to, .. }) if is_mover => Some((
            step,
            if layout.meadow.centre(to).0 > layout.meadow.width / 2 { -40 } else { 40 },
        )),
        _ => None,
    };
    let passing = scene.mover.filter(|_| cue.is_some_and(Cue::is_passing));
    let is_game = layout.meadow.stretch.is_none();
    let (mut place, stance) = spots::stand(layout, scene, index, passing, *seat);
    if is_mover && matches!(cue, Some(Cue::Arrived { .. })) {
        place = spots::limelight(&layout.meadow);
    } else if is_held {
        place = place.scale(place.percent + if is_game { HELD_GROWTH } else { HELD_GROWTH / 4 });
    } else if is_invited && is_game {
        place = place.scale(place.percent.max(INVITED_SCALE));
    }
    let colour = colours[piece.seat.index()];
    let glow = (is_held || is_invited).then_some(if is_game { Art::GLOW } else { Art::GLOW_THIN });
    let bound_for = match cue {
        Some(Cue::Sprang { spring, to, .. }) if is_mover => {
            // The figure swings out along the track while its sprite, which is scaled, goes straight.
            let (x, y) = Track::new(&layout.meadow, Spring { to, ..spring }).bulge();
            Some((x * DRAWN_SCALE / place.percent, y * DRAWN_SCALE / place.percent))
        }
        _ => released,
    };
    Pose { colour, glow, expression, count, class, movement, place, bound_for, stance }
}

#[derive(PartialEq, Properties)]
struct Pose {
    colour: Colour,
    glow: Option<Art>,
    expression: Expression,
    /// The hop that it is on, and how far to the side that is shown: away from the page's edge.
    count: Option<(u8, i32)>,
    class: &'static str,
    movement: &'static str,
    place: Transform,
    /// The point that its animation needs.
    bound_for: Option<Point>,
    stance: Stance,
}

/// Rendered again only when its pose changes, which in any one step few do.
#[component]
fn BunnyPiece(pose: &Pose) -> Html {
    let &Pose { colour, glow, expression, count, class, movement, place, bound_for, stance } = pose;
    html! {
        <Sprite {class} {place} drawn_at={DRAWN_SCALE} {bound_for}>
            // It is on its feet until it has gone in.
            if movement == "dive" {
                {figure("goes-in", html! { <Bunny {colour} {expression} /> })}
            }
            {figure(movement, html! { <>
                if let Some(glow) = glow {
                    {glow.draw()}
                }
                if stance != Stance::Unseen {
                    <Bunny {colour} {expression} peeping={stance != Stance::Standing} />
                }
                if let Some((count, x)) = count {
                    {badge(usize::from(count), at((x, -74)).scale(56))}
                }
            </> })}
        </Sprite>
    }
}
