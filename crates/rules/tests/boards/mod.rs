//! Random boards, for the property tests of the rules and of the computer players.

use carrot_rules::{CELLS, Place, Spring, Surprises};
use proptest::prelude::*;

prop_compose! {
    /// A bare ring in one case of three, and otherwise whichever of some things the rules allow.
    pub fn surprises()(
        is_bare in prop::bool::weighted(1.0 / 3.0),
        things in prop::collection::vec((1..=CELLS, prop::option::of(1..=CELLS)), 1..12),
    ) -> Surprises {
        let cell = |number| Place::new(number).unwrap();
        things.into_iter().filter(|_| !is_bare).fold(Surprises::default(), |laid, (from, to)| match to {
            Some(to) => laid.with_spring(Spring { from: cell(from), to: cell(to) }).unwrap_or(laid),
            None => laid.with_treat(cell(from)).unwrap_or(laid),
        })
    }
}
