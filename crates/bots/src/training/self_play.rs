//! Games that the network plays against itself, and the lessons drawn from them.

use std::num::NonZeroU32;

use carrot_rules::{
    Carrots, Goal, HouseRules, MAX_PLAYERS, Position, Roll, Setup, SetupError, Temper,
};

use crate::chance::Chance;
use crate::choice::best;
use crate::forecast::{Forecast, rolls};
use crate::network::Network;

/// How much of an error is handed back to the turn before.
const LAMBDA: f32 = 0.7;

/// A position, and a better forecast for it than the network's own.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub target: Forecast,
}

/// Plays a game at a random table and returns a lesson for each turn.
///
/// A lesson starts as the average, over all rolls, of the forecast after the best move. The
/// errors found later in the game are then handed back to it, fading with distance: TD(λ) with
/// the luck of the dice taken out.
pub fn game(network: &mut Network, chance: &mut Chance) -> Result<Vec<Lesson>, SetupError> {
    let mut position = Position::new(table(chance)?);
    // Some seats blunder, as children do, so that the network knows the positions that follow.
    let whims: [f32; MAX_PLAYERS] =
        std::array::from_fn(|_| [0.03, 0.03, 0.1, 0.5][chance.below(4)]);
    let mut lessons = Vec::new();
    let mut errors = Vec::new();
    let mut forecast = network.forecast(&position);
    while let Some(seat) = position.turn() {
        let rolled = Roll::FACES[chance.below(Roll::FACES.len())];
        let whim = chance.fraction() < whims[seat.index()];
        let mut next = (position, forecast);
        let mut target = Forecast::default();
        for (roll, odds) in rolls() {
            let favourite = network.favourite(&position, roll).unwrap_or(next);
            target.add(&favourite.1, odds);
            if roll == rolled {
                next = favourite;
            }
        }
        let mut followed = true;
        if whim {
            let afters = position
                .turns(rolled)
                .filter_map(|turn| position.play(turn).ok());
            let after = best(afters, |_| chance.fraction()).unwrap_or(next.0);
            followed = after == next.0;
            next = (after, network.forecast(&after));
        }
        lessons.push(Lesson { position, target });
        errors.push((forecast, followed));
        (position, forecast) = next;
    }

    let mut later_error = Forecast::default();
    for (lesson, (forecast, followed)) in lessons.iter_mut().zip(errors).rev() {
        if followed {
            lesson.target.add(&later_error, LAMBDA);
        }
        later_error = lesson.target;
        later_error.add(&forecast, -1.0);
    }
    Ok(lessons)
}

/// The printed game two times in three, and otherwise any mixture of house rules.
fn table(chance: &mut Chance) -> Result<Setup, SetupError> {
    let players = [2, 2, 2, 3, 3, 4, 4][chance.below(7)];
    let mut setup = Setup::new(players)?;
    if chance.below(3) > 0 {
        return Ok(setup);
    }
    if chance.below(2) == 0 {
        let most = setup.usual_bunnies().into();
        let (alike, shared) = (chance.below(2) == 0, chance.below(most));
        let bunnies: Vec<_> = (0..players)
            .map(|_| 1 + if alike { shared } else { chance.below(most) })
            .collect();
        setup = setup.with_bunnies(&bunnies)?;
    }
    let mut rules = HouseRules::default();
    rules.carrots = Carrots::WORDS[chance.below(Carrots::WORDS.len())].1;
    rules.fox = Temper::WORDS[chance.below(Temper::WORDS.len())].1;
    if chance.below(4) == 0 {
        let all: usize = setup
            .seats()
            .map(|seat| usize::from(setup.bunnies(seat)))
            .sum();
        let target =
            NonZeroU32::MIN.saturating_add((all / 2 + chance.below(4 * all.min(8))) as u32);
        rules.goal = Goal::Team { target };
    }
    Ok(setup.with_rules(rules))
}
