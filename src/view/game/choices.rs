//! The controls of a choice: the bunnies that can be picked, and the ends of the picked one.

use carrot_bots::Weather;
use carrot_rules::{Move, Place};
use yew::prelude::*;

use super::geometry;
use crate::state::game::{Choice, End, Game, Input, Spot};
use crate::text::{Label, Phrase};
use crate::view::Ui;
use crate::view::art;
use crate::view::button::Button;
use crate::view::spots::Point;

/// One thing that can be chosen.
pub struct Control<'a> {
    pub point: Point,
    pub input: Input,
    pub kind: Kind<'a>,
    /// Whether the focus and the paw go to it.
    pub first: bool,
}

pub enum Kind<'a> {
    /// With its number among those that can move, from 1.
    Bunny(Place, usize),
    End(&'a End),
}

/// The ends come first, so that one switch reaches them soonest and a tap prefers them.
pub fn controls<'a>(game: &Game, choice: &'a Choice) -> Vec<Control<'a>> {
    let point = |spot| geometry::target(game.position().setup(), game.seat, spot);
    let safe = choice.ends.iter().find(|end| !end.lost).or(choice.ends.first());
    let advised =
        choice.warned.or(choice.hint.map(|hint| hint.turn.mv)).or(safe.map(|end| end.turn.mv));
    let ends = choice.ends.iter().filter_map(|end| {
        Some(Control {
            point: point(end.spot?),
            input: Input::Move(end.turn.mv),
            kind: Kind::End(end),
            first: advised == Some(end.turn.mv),
        })
    });
    let bunnies = choice.bunnies.iter().enumerate().map(|(index, &place)| Control {
        point: point(Spot::Place(place)),
        input: Input::Pick(place),
        kind: Kind::Bunny(place, index + 1),
        first: choice.picked.is_none() && index == 0,
    });
    ends.chain(bunnies).collect()
}

/// A piece is smaller than a finger, so a tap goes to the nearest thing that can be chosen.
pub fn nearest(controls: &[(Point, Input)], tapped: Point) -> Input {
    /// Further than this, in units of the board, a tap is not aimed at anything.
    const REACH: i64 = 220;
    let distances =
        controls.iter().map(|&(point, input)| (geometry::distance_squared(point, tapped), input));
    distances
        .filter(|&(distance, _)| distance <= REACH * REACH)
        .min_by_key(|&(distance, _)| distance)
        .map_or(Input::Hurry, |(_, input)| input)
}

impl Control<'_> {
    pub fn button<'u>(&self, ui: &'u Ui, choice: &Choice) -> Button<'u> {
        let button = |name: String| ui.named_button(self.input.into(), name.into()).in_play();
        match self.kind {
            Kind::Bunny(place, _) => button(ui.phrase(Phrase::Bunny(place)))
                .picks(place)
                .pressed(choice.picked == Some(place)),
            Kind::End(end) => {
                let weather =
                    end.outlook.map_or("", |outlook| ui.label(Label::Weather(outlook.weather)));
                button(format!("{} {weather}", ui.phrase(Phrase::End(end))))
                    .hides(matches!(end.turn.mv, Move::Hide(_)))
            }
        }
    }
}

/// An end, about its centre: a ring that leaves the place itself in sight, and the end's signs.
pub fn end_picture(game: &Game, choice: &Choice, end: &End) -> Vec<Html> {
    let mut ring = vec![art::plain("#ring")];
    let on_a_stone = !end.lost && !end.spot.is_some_and(Spot::is_safe);
    ring.extend(on_a_stone.then(|| art::at("#here", (0, -14), 80)));
    let mut layers = signs(choice, end);
    layers.insert(0, art::styled(game.look().colour.word(), ring));
    layers
}

/// What an end pays, how safe it is, and whether the hint is for it.
pub fn signs(choice: &Choice, end: &End) -> Vec<Html> {
    let mut layers = Vec::new();
    layers.extend(end.lost.then(|| art::at("#warning", (30, -58), 82)));
    if end.carrots > 0 {
        layers.push(art::carrots(end.carrots, (0, 50), 78, 25));
    }
    if let Some(outlook) = end.outlook {
        let sign = match outlook.weather {
            Weather::Sun => "#sun",
            Weather::Cloud => "#cloud",
            Weather::Fox => "#fox-head",
        };
        layers.push(art::at(sign, (48, -48), 56));
    }
    if choice.hint.is_some_and(|hint| hint.turn == end.turn) {
        layers.push(art::at("#icon-hint", (-46, -46), 66));
    }
    layers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_goes_to_the_nearest_control_within_reach() {
        let controls = [((100, 100), Input::Roll), ((300, 100), Input::Undo)];
        assert_eq!(nearest(&controls, (190, 160)), Input::Roll);
        assert_eq!(nearest(&controls, (210, 160)), Input::Undo);
        assert_eq!(nearest(&controls, (i16::MIN, i16::MAX)), Input::Hurry);
    }
}
