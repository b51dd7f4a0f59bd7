//! A small neural network that forecasts the end of a game.
//!
//! ```text
//! each seat:  its bunnies, the fox, the burrows ─▶ FIRST ─▶ SECOND ─▶ ROLES: as itself, as another
//! each pair:  one as itself + the other as another + SCORE ─▶ a comparison
//! each seat:  the sum of its comparisons ─▶ VERDICT: its claim to win, its carrots to come
//! ```
//!
//! Every seat goes through the same weights, so one network serves any seat at any table.

pub mod features;
pub mod layer;

use std::sync::LazyLock;

use carrot_rules::{MAX_PLAYERS, Position, Roll, Seat};

use crate::choice::{Choice, best};
use crate::forecast::{Forecast, is_race};
use features::{SCORE_FEATURES, SEAT_FEATURES, TABLE_SIZES};
use layer::{Layer, Sparse, add_scaled, dot};

pub const FIRST_UNITS: usize = 96;
pub const SECOND_UNITS: usize = 64;
pub const PAIR_UNITS: usize = 48;

pub const FIRST: Layer<FIRST_UNITS> = Layer::new(0, SEAT_FEATURES);
pub const SECOND: Layer<SECOND_UNITS> = Layer::new(FIRST.end, FIRST_UNITS + 1);
pub const ROLES: Layer<{ 2 * PAIR_UNITS }> = Layer::new(SECOND.end, SECOND_UNITS + 1);
pub const SCORE: Layer<PAIR_UNITS> = Layer::new(ROLES.end, SCORE_FEATURES);
pub const VERDICT: Layer<PAIR_UNITS> = Layer::new(SCORE.end, 3 * TABLE_SIZES);

/// How many weights the network has.
pub const WEIGHTS: usize = VERDICT.end;
/// A stored weight is a signed byte that counts these.
pub const WEIGHT_STEP: f32 = 1.0 / 64.0;

/// Written by `carrot-lab train`.
static STORED: &[u8] = include_bytes!("weights.bin");
static TRAINED: LazyLock<Vec<f32>> = LazyLock::new(|| {
    // A network whose shape has changed must still build and run, or it could not be trained.
    let mut weights = vec![0.0; WEIGHTS];
    for (weight, &byte) in weights.iter_mut().zip(STORED) {
        *weight = f32::from(byte as i8) * WEIGHT_STEP;
    }
    weights
});

/// What the network makes of one seat, before it looks at the others.
#[derive(Clone)]
pub struct Profile {
    pub features: Sparse,
    pub first: Sparse,
    pub second: Sparse,
    /// What it brings to a comparison as itself, and then as the other seat.
    roles: [f32; 2 * PAIR_UNITS],
}

impl Profile {
    const BLANK: Self = Self {
        features: Sparse::EMPTY,
        first: Sparse::EMPTY,
        second: Sparse::EMPTY,
        roles: [0.0; 2 * PAIR_UNITS],
    };

    fn update(&mut self, weights: &[f32], features: &Sparse) {
        self.features.clone_from(features);
        self.first.rectify(&FIRST.apply(weights, features));
        self.second.rectify(&SECOND.apply(weights, &self.first));
        self.roles = ROLES.apply(weights, &self.second);
    }
}

/// The network, with the profiles of the position that it saw last.
///
/// Most moves change one seat only, so the other profiles serve again.
pub struct Network<'a> {
    weights: &'a [f32],
    pub profiles: [Profile; MAX_PLAYERS],
}

impl<'a> Network<'a> {
    pub fn trained() -> Self {
        Self::new(&TRAINED)
    }

    pub fn new(weights: &'a [f32]) -> Self {
        Self {
            weights,
            profiles: [Profile::BLANK; MAX_PLAYERS],
        }
    }

    /// How the game will end if everyone plays to win.
    pub fn forecast(&mut self, position: &Position) -> Forecast {
        let Some(to_play) = position.turn() else {
            return Forecast::certain(position);
        };
        let seats = position.setup().seats();
        for (seat, profile) in seats.clone().zip(&mut self.profiles) {
            let features = features::of_seat(position, seat, to_play);
            if features.indices() != profile.features.indices() {
                profile.update(self.weights, &features);
            }
        }

        let [for_win, for_carrots] =
            verdict_rows(position).map(|row| &VERDICT.rows(self.weights)[row]);
        let mut claims = [0.0; MAX_PLAYERS];
        let mut carrots = [0.0; MAX_PLAYERS];
        for seat in seats.clone() {
            let mut standing = [0.0; PAIR_UNITS];
            for other in seats.clone().filter(|&other| other != seat) {
                add_scaled(&mut standing, &self.compare(position, seat, other), 1.0);
            }
            claims[seat.index()] = dot(&standing, for_win);
            let bunnies = position.bunnies(seat);
            let to_come = if bunnies.any_in_play() {
                dot(&standing, for_carrots)
            } else {
                0.0
            };
            carrots[seat.index()] = f32::from(bunnies.carrots()) + to_come;
        }
        Forecast {
            wins: wins(position, claims),
            carrots,
        }
    }

    /// Where the seat to play does best to go with a roll, and the forecast from there.
    pub fn favourite(&mut self, position: &Position, roll: Roll) -> Option<(Position, Forecast)> {
        let seat = position.turn()?;
        let judged =
            Choice::all(position, roll).map(|choice| (choice.after, self.forecast(&choice.after)));
        best(judged, |(_, forecast)| forecast.worth(position, seat))
    }

    /// Sets one seat's profile against another's.
    pub fn compare(&self, position: &Position, seat: Seat, other: Seat) -> [f32; PAIR_UNITS] {
        let mut units = self.profiles[seat.index()].roles.as_chunks().0[0];
        add_scaled(
            &mut units,
            &self.profiles[other.index()].roles.as_chunks().0[1],
            1.0,
        );
        for (feature, value) in features::of_score(position, seat, other) {
            add_scaled(&mut units, &SCORE.rows(self.weights)[feature], value);
        }
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }
}

/// The rows of [`VERDICT`] that give a seat's claim to win, and its carrots to come.
pub fn verdict_rows(position: &Position) -> [usize; 2] {
    let first = 3 * features::table_size(position);
    [first + usize::from(is_race(position)), first + 2]
}

/// Turns claims into chances: rivals share one win by a softmax, a team pools its claims.
fn wins(position: &Position, claims: [f32; MAX_PLAYERS]) -> [f32; MAX_PLAYERS] {
    let players = position.setup().players();
    let mut wins = [0.0; MAX_PLAYERS];
    if is_race(position) {
        let highest = claims[..players]
            .iter()
            .fold(f32::MIN, |a, &b| if a > b { a } else { b });
        for (win, claim) in wins.iter_mut().zip(&claims[..players]) {
            *win = exp(claim - highest);
        }
        let total: f32 = wins.iter().sum();
        wins = wins.map(|win| win / total);
    } else {
        wins[..players].fill(1.0 / (1.0 + exp(-claims.iter().sum::<f32>())));
    }
    wins
}

/// (1 + x/256)²⁵⁶, which is close to eˣ. Unlike `f32::exp` it is the same on every platform.
fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-20.0, 20.0) / 256.0, |power, _| power * power)
}
