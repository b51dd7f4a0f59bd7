//! Simple players, each of whom ignores one idea.

use carrot_bots::solve;
use carrot_rules::{Attempt, Burrow, Event, Move, Outcome, Place, Puzzle, Surprises, Turn};

#[derive(Clone, Copy)]
pub enum SimplePlayer {
    /// Takes the most carrots that it expects this turn, without looking whether a burrow is
    /// empty, and otherwise runs its leading bunny. The others break their ties in this way.
    Hasty,
    /// Loses no bunny this turn if it can help it, and hides only where there are carrots.
    Greedy,
    NeverHides,
    /// Always moves its leading bunny, but knows when to hide it.
    MovesTheLeader,
    /// Plans perfectly, as if the fox were far behind.
    OverlooksTheFox,
    /// Plans perfectly, as if no cell were full.
    OverlooksFriends,
    /// Plans perfectly, as if the fox were on her first lap.
    ExpectsASlowFox,
    /// Plans perfectly, as if no carrot lay on the path.
    OverlooksTreats,
    /// Plans perfectly, as if there were no mushrooms.
    OverlooksMushrooms,
    /// Plans perfectly, as if there were no slides.
    OverlooksSlides,
    /// Plans perfectly, as if the path were bare.
    OverlooksSurprises,
}

impl SimplePlayer {
    /// Plays a puzzle to its end, and returns all that happened.
    pub fn play(self, puzzle: &Puzzle) -> (Attempt, Vec<Event>) {
        let mut attempt = puzzle.start();
        let mut events = Vec::new();
        while let Some(turn) =
            attempt.turns().max_by_key(|&turn| (self.rank(&attempt, turn), haste(&attempt, turn)))
            && let Ok(after) = attempt.play_telling(turn, |event| events.push(event))
        {
            attempt = after;
        }
        (attempt, events)
    }

    /// The player takes a turn of the highest rank.
    fn rank(self, attempt: &Attempt, turn: Turn) -> Option<u8> {
        let best_in = |believed: Attempt| solve(&believed.play(turn).ok()?).best;
        let friends: Vec<_> = attempt.friends().in_play().collect();
        let is_run = matches!(turn.mv, Move::Run(_));
        let (fox, things) = (attempt.fox(), attempt.surprises());
        let best_with = |fox, friends, things| best_in(rest_with(attempt, fox, friends, things)?);
        let without_springs = |is_slide| {
            let springs = things.springs().filter(|spring| spring.is_slide() == is_slide);
            springs.map(|spring| spring.from).fold(things, Surprises::without)
        };
        match self {
            Self::Hasty => None,
            Self::Greedy => {
                let after = attempt.play(turn).ok()?;
                let gathered = after.bunnies().carrots() - attempt.bunnies().carrots();
                let is_caught = after.outcome() == Some(Outcome::Caught);
                (!is_caught).then_some(2 * gathered + u8::from(is_run))
            }
            Self::NeverHides => Some(is_run.into()),
            Self::MovesTheLeader => (turn.mv.from() == attempt.bunnies().places().last())
                .then(|| best_in(*attempt).map_or(0, |best| best + 1)),
            Self::OverlooksTheFox => best_with(1, &friends, things),
            Self::OverlooksFriends => best_with(fox.number(), &[], things),
            Self::ExpectsASlowFox => best_with(fox.cell().number(), &friends, things),
            Self::OverlooksTreats => {
                best_with(fox.number(), &friends, things.treats().fold(things, Surprises::without))
            }
            Self::OverlooksMushrooms => best_with(fox.number(), &friends, without_springs(false)),
            Self::OverlooksSlides => best_with(fox.number(), &friends, without_springs(true)),
            Self::OverlooksSurprises => best_with(fox.number(), &friends, Surprises::default()),
        }
    }
}

/// How much [`SimplePlayer::Hasty`] likes a turn: the carrots that it expects, then the place.
fn haste(attempt: &Attempt, turn: Turn) -> (u8, Option<Place>) {
    let mut expected = 0;
    let _ = attempt.play_telling(turn, |event| match event {
        Event::Hid { burrow, .. } => expected = burrow.carrots(),
        Event::Arrived { carrots } => expected = carrots,
        _ => {}
    });
    (expected, turn.mv.from())
}

/// The rest of a puzzle, with another fox, other friends and other things on the path.
fn rest_with(attempt: &Attempt, fox: u8, friends: &[Place], things: Surprises) -> Option<Attempt> {
    let bunnies: Vec<_> = attempt.bunnies().in_play().collect();
    let puzzle = Puzzle::new(fox, &bunnies, &attempt.dice()[attempt.used()..]).ok()?;
    // A bunny can rest on a spring whose end was full, and cannot start on one.
    let puzzle =
        puzzle.with_surprises(bunnies.into_iter().fold(things, Surprises::without)).ok()?;
    let empty = Burrow::ALL.into_iter().filter(|&burrow| attempt.carrots_in(burrow) == 0);
    Some(empty.fold(puzzle.with_friends(friends).ok()?, Puzzle::with_empty).start())
}
