//! A hint's reason is true of the position.

mod common;

use std::cell::RefCell;
use std::collections::HashSet;

use carrot_bots::{Reason, hint};
use carrot_rules::*;
use common::{events, games, seeded};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

/// The cell that a run gets its bunny ahead to, if it is still in play there after the turn.
fn gains(position: &Position, turn: Turn) -> Option<Place> {
    let seat = position.turn()?;
    let after = position.play(turn).ok()?;
    let more_at = |&place: &Place| after.bunnies(seat).at(place) > position.bunnies(seat).at(place);
    after.bunnies(seat).places().find(more_at).filter(|&to| Some(to) > turn.mv.from())
}

fn is_true(reason: Reason, position: &Position, turn: Turn) -> bool {
    let seat = position.turn().unwrap();
    let from = turn.mv.from().unwrap();
    let before = position.bunnies(seat);
    let after = *position.play(turn).unwrap().bunnies(seat);
    let hides = turn.mv == Move::Hide(from);
    let gets_ahead = gains(position, turn).is_some_and(|to| to > from);
    match reason {
        Reason::Valley => after.valley() == before.valley() + 1,
        Reason::Carrots => hides && after.carrots() > before.carrots(),
        Reason::Shelter => hides && after.carrots() == before.carrots(),
        Reason::LeaveWarren => {
            gets_ahead && from == Place::WARREN && !position.fox().on_second_lap()
        }
        Reason::RicherAhead => {
            let to = gains(position, turn);
            let hiding = Turn { mv: Move::Hide(from), ..turn };
            events(position, hiding).into_iter().any(|event| {
                matches!(event, Event::Hid { burrow, carrots } if to > Some(burrow.door()) && carrots < VALLEY_CARROTS)
            })
        }
        Reason::Escape => {
            let behind = (from.number() + CELLS - position.fox().cell().number()) % CELLS;
            let slides_clear = events(position, turn).iter().any(|event| {
                matches!(event, Event::Sprang(slide) if after.at(slide.to) > before.at(slide.to) && after.at(from) == 0)
            });
            (gets_ahead || slides_clear) && (1..=6).contains(&behind)
        }
        Reason::CatchUp => {
            gets_ahead
                && before.in_play().min() == Some(from)
                && before.in_play().max() > Some(from)
        }
        Reason::Treat => {
            let is_kept = after.in_play().count() + usize::from(after.caught() - before.caught());
            after.carrots() == before.carrots() + TREAT_CARROTS
                && is_kept == before.in_play().count()
        }
        Reason::Mushroom => {
            let bounces = |event: &Event| matches!(event, Event::Sprang(it) if !it.is_slide());
            gets_ahead && events(position, turn).iter().any(bounces)
        }
        Reason::Onward => gets_ahead,
        Reason::Stuck => position.turns(turn.roll).all(|turn| {
            let finishes =
                |event: &Event| matches!(event, Event::Hid { .. } | Event::Arrived { .. });
            gains(position, turn).is_none() && !events(position, turn).iter().any(finishes)
        }),
        other => panic!("{other:?} has no check"),
    }
}

#[test]
fn every_reason_is_given_and_each_is_true() {
    let given = RefCell::new(HashSet::new());
    let check = |game: Vec<(Position, Roll)>| {
        for (position, roll) in game {
            let has_bunny =
                position.turn().is_some_and(|seat| position.bunnies(seat).any_in_play());
            let hint = hint(&position, roll);
            prop_assert_eq!(hint.is_some(), has_bunny);
            if let Some(hint) = hint {
                prop_assert_eq!(hint.turn.roll, roll);
                prop_assert!(
                    is_true(hint.reason, &position, hint.turn),
                    "{hint:?} in {position:?}"
                );
                given.borrow_mut().insert(hint.reason);
            }
        }
        Ok(())
    };
    TestRunner::new(seeded(128)).run(&games(), check).unwrap();
    assert_eq!(given.borrow().len(), 11, "{given:?}");
}
