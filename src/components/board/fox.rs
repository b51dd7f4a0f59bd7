//! The fox on the board.

use std::rc::Rc;

use carrot_game::{Colour, Cue, Phase, Piece, Scene, Spot};
use carrot_rules::Temper;
use yew::prelude::*;

use super::pieces::hop;
use crate::art::{Art, Point, at};
use crate::components::bunny::{Bunny, Expression};
use crate::components::canvas::{Figure, Sprite};
use crate::layout::{Meadow, add, along, distance, spots};

/// Until she has passed this cell she runs away from the warren, and so shows what she is after.
const LAST_OUTWARD_CELL: u8 = 12;

// Her thought is left out where it would be nearer than this to any of these.
const CLEAR_OF_BUNNY: i32 = 85;
const CLEAR_OF_WARREN: i32 = 220;
const CLEAR_OF_VALLEY: i32 = 250;
const CLEAR_OF_SKY: i32 = 50;

#[derive(PartialEq, Properties)]
pub struct FoxPieceProps {
    pub meadow: &'static Meadow,
    pub scene: Rc<Scene>,
    pub colours: Vec<Colour>,
    pub phase: Rc<Phase>,
    pub is_tickled: bool,
}

#[component]
pub fn FoxPiece(props: &FoxPieceProps) -> Html {
    let FoxPieceProps { meadow, scene, colours, phase, is_tickled } = props;
    let (cell, is_sleepy) = (scene.fox.cell(), scene.setup.rules().fox == Temper::Sleepy);
    let is_near = |spot| scene.in_danger.iter().any(|&place| spot == Spot::Place(place));
    let quarry = scene.pieces.iter().find(|piece| is_near(piece.spot));
    let is_outward = scene.fox.number() <= LAST_OUTWARD_CELL;
    let (head, movement) = match phase.cue() {
        Some(Cue::Caught { .. }) => (Art::FOX_GIGGLING, "pounce"),
        Some(Cue::FoxSpedUp) => (Art::FOX_GIGGLING, "wave"),
        Some(Cue::Escaped { .. }) => (Art::FOX_SNEEZING, "skid"),
        Some(Cue::FoxStepped { to, .. }) => {
            (if is_sleepy { Art::FOX_DOZING } else { Art::FOX_SNIFFING }, hop(to.number().into()))
        }
        _ if *is_tickled => (Art::FOX_SNEEZING, "sneeze"),
        _ if is_sleepy => (Art::FOX_DOZING, ""),
        _ if quarry.is_some() => (Art::FOX_SNIFFING, "sniff"),
        _ if **phase == Phase::Roll && !scene.fox.on_second_lap() => (Art::FOX_GLANCING, ""),
        _ => (Art::FOX_TROTTING, ""),
    };
    let has_bunny = |cell| scene.pieces.iter().any(|piece| piece.spot == Spot::Place(cell));
    // She stops short of a bunny and tags it, so that she is never seen on top of one.
    let is_tagging = matches!(phase.cue(), Some(Cue::Caught { .. })) || has_bunny(cell);
    let is_at_heels = scene.fox.next().is_some_and(|next| has_bunny(next.cell()));
    let feet = along(
        meadow.centre(cell),
        meadow.before(cell),
        if is_tagging {
            55
        } else if is_at_heels {
            14
        } else {
            0
        },
    );
    let feet = add(feet, (0, 30));
    // Where the path runs straight up or down, she faces into the ring.
    let faces_left = !(-100..80).contains(&meadow.heading(cell));
    let is_wishing = (is_outward || quarry.is_some()) && **phase == Phase::Roll && !is_sleepy;
    let wish = if is_wishing { room_for_wish(meadow, scene, feet) } else { None };
    let colour = colours[quarry.map_or(0, |piece| piece.seat.index())];
    let is_acting = !is_tagging && !matches!(movement, "" | "sniff");
    html! {
        <Sprite class={if is_acting { "sprite fox above" } else { "sprite fox" }} place={at(feet).scale(108)}>
            <div class={if faces_left { "facing left" } else { "facing" }}>
                <Figure {movement} art={Art::FOX_BODY}>
                    if scene.fox_pace > 1 {
                        <use href={Art::FOX_SHOES} />
                    }
                    <use href={head} />
                </Figure>
            </div>
            if let Some(centre) = wish {
                <Figure movement="pop"><FoxWish {colour} {centre} /></Figure>
            }
        </Sprite>
    }
}

/// The centre of her thought, from her feet. `None` if it would cover something, or reach the sky,
/// where a lesson would cover it.
fn room_for_wish(meadow: &Meadow, scene: &Scene, feet: Point) -> Option<Point> {
    let wish = (if feet.0 > meadow.width / 2 { -104 } else { 104 }, -112);
    let centre = add(feet, wish);
    let is_clear_of_bunny = |piece: &Piece| {
        let point = spots::target(meadow, &scene.setup, piece.seat, piece.spot);
        distance(add(point, (0, -20)), centre) >= CLEAR_OF_BUNNY
    };
    let is_clear = centre.1 >= CLEAR_OF_SKY
        && distance(meadow.warren, centre) >= CLEAR_OF_WARREN
        && distance(meadow.valley, centre) >= CLEAR_OF_VALLEY
        && scene.pieces.iter().all(is_clear_of_bunny);
    is_clear.then_some(wish)
}

#[derive(PartialEq, Properties)]
pub struct FoxWishProps {
    pub colour: Colour,
    /// From the fox's feet.
    pub centre: Point,
}

/// A thought of the bunny that she would like to tag.
#[component]
pub fn FoxWish(&FoxWishProps { colour, centre }: &FoxWishProps) -> Html {
    html! {
        <g transform={at(centre)}>
            <use href={Art::FOX_WISH} transform={(centre.0 < 0).then_some("scale(-1 1)")} />
            <Bunny {colour} expression={Expression::Startled} transform={at((0, 26)).scale(62)} />
        </g>
    }
}

#[test]
fn her_thought_stays_out_of_the_sky() {
    use crate::layout::{BoardLayout, Needs, Viewport};
    use carrot_rules::{Position, Setup};

    let meadow = BoardLayout::new(Viewport::new(640, 360), Needs::default()).meadow;
    let scene = Scene::at(&Position::new(Setup::new(2).unwrap()));
    let has_room =
        |cell: usize| room_for_wish(meadow, &scene, add(meadow.cells[cell - 1], (0, 30))).is_some();
    assert!(!has_room(10), "on the top row");
    assert!(has_room(6), "lower down");
}
