//! Placing the drawings of `static/art`, which the page carries inline. Scales are percentages.

use carrot_rules::{Level, Player, Roll};
use yew::prelude::*;

use super::spots::Point;
use super::{Content, list, slot};
use crate::state::save::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Eager,
    Worried,
    Joyful,
    /// Joyful, with both arms up.
    Cheering,
}

/// An `<svg>` that a screen reader passes over.
pub fn picture(class: &'static str, view_box: &'static str, children: impl Content) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true">{children}</svg> }
}

/// A picture of drawings that are centred in a box of 100.
pub fn square(children: impl Content) -> Html {
    picture("icon", "-50 -50 100 100", children)
}

pub fn icon(drawing: &'static str) -> Html {
    square(plain(drawing))
}

pub fn plain(drawing: &'static str) -> Html {
    html! { <use href={drawing} /> }
}

pub fn at(drawing: &'static str, point: Point, scale: i16) -> Html {
    turned(drawing, point, scale, 0)
}

/// `turn` is in degrees, clockwise.
pub fn turned(drawing: &'static str, point: Point, scale: i16, turn: i16) -> Html {
    html! { <use href={drawing} transform={transform(point, scale, turn)} /> }
}

pub fn group(point: Point, scale: i16, children: impl Content) -> Html {
    html! { <g transform={transform(point, scale, 0)}>{children}</g> }
}

/// A group that the styles colour or move.
pub fn styled(class: &'static str, children: impl Content) -> Html {
    html! { <g {class}>{children}</g> }
}

/// `e-2` makes a percentage a fraction without linking the code that prints floats.
fn transform((x, y): Point, scale: i16, turn: i16) -> String {
    format!("translate({x} {y})scale({scale}e-2)rotate({turn})")
}

/// A numeral centred on a point; at a scale of 100 it is 50 tall.
pub fn numeral(number: usize, point: Point, scale: i16) -> Html {
    group(point, scale, html! { <text class="numeral" y="22">{number.to_string()}</text> })
}

/// A numeral on a round tag.
pub fn tag(number: usize, point: Point, scale: i16) -> Html {
    group(point, scale, vec![plain("#tag"), numeral(number, (0, 0), 100)])
}

/// A bunny with its feet at the origin.
pub fn bunny(colour: Colour, mood: Mood) -> Html {
    let face = match mood {
        Mood::Calm | Mood::Eager => "#face-calm",
        Mood::Worried => "#face-worried",
        Mood::Joyful | Mood::Cheering => "#face-joyful",
    };
    let worn = ["#wear-red", "#wear-blue", "#wear-yellow", "#wear-purple"][colour as usize];
    let arm = || plain("#arm-wave");
    let layers = vec![
        plain("#shadow"),
        plain("#bunny"),
        plain(face),
        slot((mood == Mood::Eager).then(|| plain("#grin"))),
        plain(worn),
        slot(matches!(mood, Mood::Eager | Mood::Cheering).then(arm)),
        slot((mood == Mood::Cheering).then(|| styled("mirrored", arm()))),
    ];
    styled(colour.word(), layers)
}

pub fn bunny_at(colour: Colour, mood: Mood, feet: Point, scale: i16) -> Html {
    group(feet, scale, bunny(colour, mood))
}

/// The face of whoever takes a seat, or of an empty one.
pub fn face(player: Option<Player>) -> &'static str {
    match player {
        None => "#who-empty",
        Some(Player::Human) => "#who-human",
        Some(Player::Computer(Level::Easy)) => "#who-easy",
        Some(Player::Computer(Level::Clever)) => "#who-clever",
        Some(Player::Computer(_)) => "#who-wise",
    }
}

/// The die, in the colour of whatever holds it.
pub fn die(roll: Roll) -> Vec<Html> {
    vec![
        plain("#die"),
        plain(if roll == Roll::Fox { "#pips-fox" } else { pips(roll.steps().into()) }),
    ]
}

/// The pips of an ordinary die's face, from 1 to 6.
pub fn pips(count: usize) -> &'static str {
    ["#pips-1", "#pips-2", "#pips-3", "#pips-4", "#pips-5", "#pips-6"][count.clamp(1, 6) - 1]
}

/// A row of carrots centred on a point, `gap` apart.
pub fn carrots(count: u8, centre: Point, scale: i16, gap: i16) -> Html {
    let row = spread(count.into(), gap).map(|x| turned("#carrot", (x, 0), 100, 8));
    group(centre, scale, list(row))
}

/// A basket with its rim at the origin, and carrots heaped in rows of five.
pub fn basket(carrots: u8) -> Vec<Html> {
    const ROW: [i16; 5] = [0, -17, 17, -32, 32];
    let mut layers = vec![plain("#basket-back")];
    for (number, x) in (0..carrots.min(20))
        .rev()
        .map(|number| (i16::from(number), ROW[usize::from(number) % ROW.len()]))
    {
        let row = number / 5;
        layers.push(turned("#carrot", (x + row % 2 * 7 - 3, -9 - row * 11), 88, x * 2 / 3));
    }
    layers.push(plain("#basket-front"));
    layers
}

/// The offsets of `count` things in a row, `gap` apart and centred on 0.
pub fn spread(count: usize, gap: i16) -> impl Iterator<Item = i16> {
    let count = count as i16;
    (0..count).map(move |number| (2 * number + 1 - count) * gap / 2)
}

/// The rules crate may gain levels, so here the compiler cannot find a missing face.
#[test]
fn every_player_has_a_face_of_their_own() {
    let faces = Player::ALL.iter().map(|&player| face(Some(player)));
    assert_eq!(faces.collect::<std::collections::HashSet<_>>().len(), Player::ALL.len());
}
