//! One test for each rule. They lay positions out directly, which only this crate can do.

mod board;
mod ending;
mod fox;
mod hiding;
mod house_rules;
mod running;
mod surprises;

use std::num::NonZeroU32;

use crate::Roll::{Five, Four, Fox as FoxFace, Three, Two};
use crate::*;

/// A position with the fox at `fox` and each seat's bunnies at these places, seat 0 to play.
fn laid(fox: u8, seats: &[&[u8]]) -> Position {
    let mut position = Position::new(Setup::new(seats.len()).unwrap());
    while position.fox.number() < fox {
        position.fox = position.fox.next().unwrap();
    }
    assert_eq!(position.fox.number(), fox);
    for (bunnies, places) in position.bunnies.iter_mut().zip(seats) {
        *bunnies = Bunnies::in_warren(0);
        places.iter().for_each(|&place| bunnies.put(Place(place)));
    }
    position
}

fn with(mut position: Position, change: impl FnOnce(&mut HouseRules)) -> Position {
    let mut rules = position.setup.rules();
    change(&mut rules);
    position.setup = position.setup.with_rules(rules);
    position
}

fn sleepy(position: Position) -> Position {
    with(position, |rules| rules.fox = Temper::Sleepy)
}

fn run(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Run(Place(from)) }
}

fn hide(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Hide(Place(from)) }
}

fn pass(roll: Roll) -> Turn {
    Turn { roll, mv: Move::Pass }
}

fn after(position: Position, turn: Turn) -> Position {
    position.play(turn).unwrap()
}

fn told(position: Position, turn: Turn) -> Vec<Event> {
    let mut events = Vec::new();
    position.play_telling(turn, |event| events.push(event)).unwrap();
    events
}

fn places(position: Position, seat: usize) -> Vec<u8> {
    position.bunnies[seat].in_play().map(Place::number).collect()
}

fn turns(position: Position, roll: Roll) -> Vec<Turn> {
    position.turns(roll).collect()
}

fn winners(position: Position) -> Option<Vec<usize>> {
    Some(position.winners()?.map(Seat::index).collect())
}

fn hopped(to: u8, step: u8) -> Event {
    Event::Hopped { to: Place(to), step }
}
