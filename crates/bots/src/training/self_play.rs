//! Games that the network plays against itself, and the lessons drawn from them.

use carrot_rules::{MAX_PLAYERS, Position, Roll, Setup};

use crate::chance::Chance;
use crate::choice::{Choice, End, best};
use crate::forecast::{Forecast, rolls};
use crate::network::Network;

/// How much of an error is handed back to the turn before.
const LAMBDA: f32 = 0.7;
/// A seat's habit lasts for up to this many of a game's turns.
const LONGEST_HABIT: usize = 50;

/// A position, and a better forecast for it than the network's own.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub target: Forecast,
}

/// How a seat strays from the best move. This shows the network the positions that people reach;
/// the lessons still assume the best play from there on.
#[derive(Clone, Copy)]
enum Habit {
    /// Plays any move, this often.
    Whimsical(f32),
    /// Mostly takes carrots at once, or runs the bunny that gets furthest.
    Eager,
}

impl Habit {
    const CAREFUL: Self = Self::Whimsical(0.02);
    const MIX: [Self; 7] = [
        Self::CAREFUL,
        Self::CAREFUL,
        Self::CAREFUL,
        Self::CAREFUL,
        Self::Whimsical(0.1),
        Self::Whimsical(0.3),
        Self::Eager,
    ];

    /// Where the seat goes instead of making the best move, if it strays this time.
    fn stray(self, position: &Position, roll: Roll, chance: &mut Chance) -> Option<Position> {
        let choices = Choice::all(position, roll);
        let choice = match self {
            Self::Whimsical(often) if chance.fraction() < often => {
                best(choices, |_| chance.fraction())
            }
            Self::Eager if chance.fraction() < 0.8 => best(choices, |choice| match choice.end {
                End::Valley | End::Burrow(1..) => f32::MAX,
                End::At(place) => place.number().into(),
                _ => 0.0,
            }),
            _ => None,
        };
        choice.map(|choice| choice.after)
    }
}

/// Plays a game, and returns a lesson for each turn.
///
/// A lesson starts as the average, over all rolls, of the forecast after the best move. The
/// errors found later in the game are then handed back to it, fading with distance: TD(λ) with
/// the luck of the dice taken out.
pub fn game(setup: Setup, network: &mut Network, chance: &mut Chance) -> Vec<Lesson> {
    let mut habits: [_; MAX_PLAYERS] = std::array::from_fn(|_| chance.pick(&Habit::MIX));
    let habits_end = chance.below(LONGEST_HABIT);
    let mut position = Position::new(setup);
    let mut forecast = network.forecast(&position);
    let mut turns = Vec::new();
    while let Some(seat) = position.turn() {
        if turns.len() == habits_end {
            habits.fill(Habit::CAREFUL);
        }
        let rolled = chance.pick(&Roll::FACES);
        let mut target = Forecast::default();
        let mut next = (position, forecast);
        for (roll, odds) in rolls() {
            let favourite = network.favourite(&position, roll).unwrap_or(next);
            target.add(&favourite.1, odds);
            if roll == rolled {
                next = favourite;
            }
        }
        let astray =
            habits[seat.index()].stray(&position, rolled, chance).filter(|&after| after != next.0);
        turns.push((Lesson { position, target }, forecast, astray.is_none()));
        (position, forecast) = astray.map_or(next, |after| (after, network.forecast(&after)));
    }

    let mut later_error = Forecast::default();
    let hand_back = |(mut lesson, forecast, played_best): (Lesson, Forecast, bool)| {
        if played_best {
            lesson.target.add(&later_error, LAMBDA);
        }
        later_error = lesson.target;
        later_error.add(&forecast, -1.0);
        lesson
    };
    turns.into_iter().rev().map(hand_back).collect()
}
