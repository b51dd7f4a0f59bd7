//! From the rules' events to the cues that show them.

use carrot_rules::{Event, Fox, Place, Position, Turn};

use crate::cue::{Cue, Obstacle};
use crate::playable::Playable;
use crate::spot::Spot;

/// The fox is counted down to the warren from this many steps away.
const COUNTDOWN_STEPS: u8 = 5;

/// The start of the next turn; `None` if the game is over.
pub fn turn_began(position: &Position, is_first_turn: bool) -> Option<Cue> {
    let seat = position.turn()?;
    let bunnies = position.bunnies(seat);
    Some(Cue::TurnBegan {
        seat,
        is_first_turn,
        has_bunnies: bunnies.any_in_play(),
        must_leave_warren: bunnies.at(Place::WARREN) > 0
            && countdown(position.fox(), position).is_some(),
    })
}

/// The cues that show a turn, in order. An illegal turn has none.
pub fn turn_cues(position: &impl Playable, turn: Turn) -> Vec<Cue> {
    let mut events = Vec::new();
    let played = position.play_telling(turn, |event| events.push(event));
    let (Some(seat), Ok(after)) = (position.turn(), played) else {
        return Vec::new();
    };
    let fox_cell = position.fox().cell();
    let cue = |(index, &event): (usize, &Event)| {
        let next = events.get(index + 1);
        let stops = matches!(
            next,
            None | Some(Event::FoxStepped { .. } | Event::RanIntoFox | Event::TookTreat(_))
        );
        // `Event` is non-exhaustive, so it is this lint that finds an event without a cue.
        #[deny(clippy::wildcard_enum_match_arm)]
        let cue = match event {
            Event::Passed => Cue::Passed { seat, fox_moves: next.is_some() },
            Event::Hopped { to, step } => Cue::Hopped { seat, to, step, stops },
            Event::Bumped { to } => {
                let is_fox = to.number() + 1 == fox_cell.number();
                let off = if is_fox { Obstacle::SleepyFox } else { Obstacle::FullCell };
                Cue::Bounced { seat, off, to, stops }
            }
            Event::Sprang(spring) => {
                let to = if next == Some(&Event::RanIntoFox) { fox_cell } else { spring.to };
                Cue::Sprang { seat, spring, to }
            }
            Event::TookTreat(cell) => Cue::TookTreat { seat, cell },
            Event::Hid { burrow, carrots } => Cue::Hid { seat, burrow, carrots },
            Event::Arrived { carrots } => Cue::Arrived { seat, carrots },
            Event::RanIntoFox => Cue::Caught { seat, place: fox_cell, count: 1 },
            Event::FoxStepped { to } => Cue::FoxStepped { to, countdown: countdown(to, &after) },
            Event::Caught { seat, place, count } => Cue::Caught { seat, place, count },
            Event::FoxSpedUp => Cue::FoxSpedUp,
            _ => unreachable!("every event has a cue"),
        };
        cue
    };
    let mut cues: Vec<_> = events.iter().enumerate().map(cue).collect();
    cues.extend(escape(position, turn, &cues).map(|spot| Cue::Escaped { seat, spot }));
    cues
}

/// Where the bunny has got to, if its turn was a narrow escape. A turn in which a bunny is caught
/// or reaches the Valley shows that instead.
fn escape(before: &impl Playable, turn: Turn, cues: &[Cue]) -> Option<Spot> {
    let is_next = |place| before.fox_moves_to(place) == Some(1);
    let is_greater = |cue: &Cue| matches!(cue, Cue::Caught { .. } | Cue::Arrived { .. });
    let spot = cues.iter().rev().find_map(|cue| cue.spot_reached())?;
    let is_clear = !matches!(spot, Spot::Place(place) if is_next(place));
    (is_next(turn.mv.from()?) && is_clear && !cues.iter().any(is_greater)).then_some(spot)
}

/// The fox's steps to the warren, when she is near and a bunny is still in it.
pub fn countdown(fox: Fox, position: &impl Playable) -> Option<u8> {
    let mut seats = position.setup().seats();
    let is_occupied = seats.any(|seat| position.bunnies(seat).at(Place::WARREN) > 0);
    fox.steps_to_warren().filter(|&steps| is_occupied && steps <= COUNTDOWN_STEPS)
}
