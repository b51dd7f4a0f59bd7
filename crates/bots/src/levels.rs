//! The three computer players.

use carrot_network::math::best;
use carrot_network::{Network, Random};
use carrot_rules::{Goal, Level, Position, Roll, Turn};

use crate::candidate::{Candidate, Fate};
use crate::search;
use crate::shortlist::{cautious, purposeful, sensible};

/// The turn that a level plays for a roll; `None` only when the game is over.
///
/// `easy` and `clever` play partly at random, so give each turn its own `seed`. `wise` ignores it.
pub fn choose(level: Level, position: &Position, roll: Roll, seed: u64) -> Option<Turn> {
    let random = Random::new(seed);
    let candidate = match level {
        Level::Easy => easy(position, roll, random),
        Level::Clever => clever(position, roll, random),
        // `Level` is not exhaustive; a test notices a new one that falls through to `wise`.
        _ => search::best_candidate(position, purposeful(position, sensible(position, roll))),
    };
    candidate.map(|candidate| candidate.turn)
}

/// In a team game `easy` is drawn to a burrow with more carrots than this, and away from a poorer.
const FAIR_BURROW: f32 = 3.0;
/// How strongly, for each carrot.
const TEAM_APPEAL: f32 = 0.16;

/// Makes a child's mistakes, but never misses the Valley. In a race it takes the first carrots that
/// it sees, bolts into an empty burrow when the fox comes near, and likes to give its hindmost
/// bunny a turn. In a team it tends to pass the poor burrows, and takes carrots that fill the basket.
/// In both it is drawn to a treat.
fn easy(position: &Position, roll: Roll, mut random: Random) -> Option<Candidate> {
    let bunnies = position.bunnies(position.turn()?);
    best(purposeful(position, cautious(position, roll)), |candidate| {
        let appeal = match (candidate.fate, position.setup().rules().goal) {
            (Fate::Valley, _) => 3.0,
            (Fate::Burrow(carrots), Goal::Team { target }) => {
                let lacking = target.get().saturating_sub(position.basket().into());
                if (1..=carrots.into()).contains(&lacking) {
                    1.0
                } else {
                    TEAM_APPEAL * (f32::from(carrots) - FAIR_BURROW)
                }
            }
            (Fate::Burrow(0), _) => 1.0,
            (Fate::Burrow(_), _) if bunnies.carrots() == 0 => 1.5,
            (Fate::At(_), _) if candidate.after.basket() > position.basket() => 0.8,
            (Fate::At(_), Goal::Race) if candidate.turn.mv.from() == bunnies.places().next() => 0.4,
            _ => 0.0,
        };
        appeal + random.fraction()
    })
}

/// Two moves whose harvests differ by less than this many carrots can look alike to `clever`.
const CLEVER_NOISE: f32 = 2.8;

/// Plays for the most carrots in the end, whoever is ahead, with noise added to each estimate.
fn clever(position: &Position, roll: Roll, mut random: Random) -> Option<Candidate> {
    let seat = position.turn()?;
    let mut network = Network::trained();
    best(purposeful(position, cautious(position, roll)), |candidate| {
        network.forecast(&candidate.after).carrots_for(position, seat)
            + CLEVER_NOISE * random.fraction()
    })
}
