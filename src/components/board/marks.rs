//! What lies flat on the board and changes: carrots, tracks, footprints and lit cells.

use std::iter::successors;
use std::rc::Rc;

use carrot_game::{Colour, Destination, Phase, Scene, Spot};
use carrot_rules::{Burrow, CELLS, Fox, Place, Seat};
use yew::prelude::*;

use crate::art::{Art, at};
use crate::layout::{Meadow, add, along, heading, spots};

#[derive(PartialEq, Properties)]
pub struct MarksProps {
    pub meadow: &'static Meadow,
    pub scene: Rc<Scene>,
    pub seat: Seat,
    pub colour: Colour,
    pub phase: Rc<Phase>,
    pub guides: bool,
}

/// All in one group, which lets taps through to the board.
#[component]
pub fn Marks(MarksProps { meadow, scene, seat, colour, phase, guides }: &MarksProps) -> Html {
    let (ways, lit): (Vec<&Destination>, Vec<Place>) = match &**phase {
        Phase::Choose(choice) => {
            let is_lit = |&place: &Place| choice.invites(place) || choice.picked == Some(place);
            (choice.destinations().collect(), choice.bunnies().into_iter().filter(is_lit).collect())
        }
        Phase::Preview(way) | Phase::Count(way) => {
            (vec![way], way.turn.mv.from().into_iter().collect())
        }
        _ => Default::default(),
    };
    let ways: Vec<_> = ways.into_iter().filter(|_| *guides).collect();
    let light = |place| {
        let point = spots::target(meadow, &scene.setup, *seat, Spot::Place(place));
        at(point).scale(if place == Place::WARREN { 125 } else { 100 })
    };
    let is_trodden = |cell: &Place| ways.iter().any(|way| way.path.contains(cell));
    let onward: Vec<Place> = ways.iter().flat_map(|way| way_on(way)).collect();
    let is_shown =
        |&(cell, is_near): &(Place, bool)| !is_trodden(&cell) && (is_near || ways.is_empty());
    let is_free = |cell: &Place| !scene.in_danger.contains(cell) && *cell != scene.fox.cell();
    html! {
        <g>
            for (burrow, carrots) in Burrow::ALL.into_iter().zip(scene.burrows) {
                <g>
                    for hole in spots::carrot_holes(meadow, burrow).take(carrots.into()) {
                        <use href={Art::CARROT_PLANTED} transform={at(hole).scale(96)} />
                    }
                    if scene.pieces.iter().any(|piece| piece.spot == Spot::Burrow(burrow)) {
                        <use href={Art::SNORE} transform={at(add(meadow.burrow(burrow), (56, -16))).scale(115)} />
                    }
                </g>
            }
            <g>
                for (cell, is_near) in fox_trail(scene).filter(is_shown) {
                    <use key={cell.number()} href={if is_near { Art::TRACKS_NEAR } else { Art::TRACKS_FAR }}
                        transform={at(add(meadow.centre(cell), (0, -3))).rotate(meadow.heading(cell))} />
                }
            </g>
            <g class={colour.word()}>
                for place in lit {
                    <use href={Art::LIGHT} transform={light(place)} />
                }
                for cell in onward.into_iter().filter(is_free) {
                    <use href={Art::STONE_TOP} transform={at(meadow.centre(cell))} />
                    <use href={Art::WAY_ON} transform={at(meadow.centre(cell)).rotate(meadow.heading_to_valley(cell))} />
                }
                for way in &ways {
                    {footprints(meadow, way)}
                }
            </g>
        </g>
    }
}

/// The cells that the fox is about to reach, and on her first lap the rest of her way to the
/// warren: she starts ahead of the bunnies, and must be seen to be coming round for them.
fn fox_trail(scene: &Scene) -> impl Iterator<Item = (Place, bool)> {
    let to_warren = usize::from(scene.fox.steps_to_warren().unwrap_or(0));
    let ahead = successors(scene.fox.next(), |fox| fox.next()).map(Fox::cell).take(19);
    let marked = ahead.map(|cell| (cell, scene.in_danger.contains(&cell))).enumerate();
    marked.filter(move |&(step, (_, is_near))| is_near || step < to_warren).map(|(_, mark)| mark)
}

/// The cells between the end of a run and the Valley.
fn way_on(way: &Destination) -> impl Iterator<Item = Place> {
    let last = match way.spot {
        Spot::Place(cell) if !way.is_lost => cell.number(),
        _ => CELLS,
    };
    (last + 1..=CELLS).filter_map(Place::new)
}

fn footprints(meadow: &Meadow, way: &Destination) -> Html {
    html! {
        <>
            for &cell in way.path.iter().filter(|&&cell| way.spot != Spot::Place(cell)) {
                <use href={Art::TRODDEN} transform={at(add(meadow.centre(cell), (0, -3))).rotate(meadow.heading_to_valley(cell))} />
            }
            if let Spot::Burrow(burrow) = way.spot {
                {turning_off(meadow, burrow)}
            }
        </>
    }
}

/// A footprint half way along a burrow's lane.
fn turning_off(meadow: &Meadow, burrow: Burrow) -> Html {
    let (door, mouth) = (meadow.centre(burrow.door()), add(meadow.burrow(burrow), (0, 44)));
    let middle = along(along(door, mouth, 50), meadow.bends[burrow.index()], 50);
    html! { <use href={Art::FOOTPRINT} transform={at(middle).rotate(heading(door, mouth))} /> }
}
