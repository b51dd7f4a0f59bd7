//! The exact solver of puzzles.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use carrot_rules::{Attempt, Burrow, Outcome, Place, Turn};

/// All that can still come of a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The most carrots that a safe play ends with, those already gathered included; `None` if no
    /// play is safe.
    pub best: Option<u8>,
    /// The remaining turns of one play that gets them. Its first turn is the hint.
    pub line: Vec<Turn>,
    /// The chance of a safe ending for a player who picks evenly among the legal turns.
    pub safe: f64,
    /// That player's chance of a safe ending with `best` carrots.
    pub golden: f64,
}

/// Solves a puzzle from its start, or from wherever the child has got to.
///
/// A golden ending is still within reach if `best` is what it was at the start.
///
/// ```
/// use carrot_bots::solve;
/// use carrot_rules::Puzzle;
///
/// let file = br#"{"version":1,"fox":35,"bunnies":[16,19],"dice":[2,"fox",4]}"#;
/// let start = Puzzle::from_bytes(file)?.start();
/// let solution = solve(&start);
/// assert_eq!(solution.best, Some(9));
/// assert_eq!(solve(&start.play(solution.line[0])?).best, Some(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(attempt: &Attempt) -> Solution {
    let mut solver =
        Solver { solved: HashMap::default(), treats: attempt.surprises().treats().collect() };
    let value = solver.value(attempt);
    let mut line = Vec::new();
    let mut reached = *attempt;
    while let Some(turn) = solver.value(&reached).turn
        && let Ok(after) = reached.play(turn)
    {
        line.push(turn);
        reached = after;
    }
    let best = value.gain.map(|gain| attempt.bunnies().carrots() + gain);
    Solution { best, line, safe: value.safe, golden: value.golden }
}

/// What the rest of a puzzle is worth, whatever has been gathered so far.
#[derive(Clone, Copy, Default)]
struct Value {
    /// The most carrots that a safe play adds.
    gain: Option<u8>,
    /// The first turn of such a play.
    turn: Option<Turn>,
    safe: f64,
    golden: f64,
}

/// Tries every turn, and remembers each position that it has solved.
struct Solver {
    solved: HashMap<u64, Value, BuildHasherDefault<KeyHasher>>,
    /// The cells that had a treat at the start.
    treats: Vec<Place>,
}

/// One multiplication, which is far quicker than the default. No key is chosen from outside.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = (self.0 ^ key).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Solver {
    fn value(&mut self, attempt: &Attempt) -> Value {
        match attempt.outcome() {
            Some(Outcome::Safe) => Value { gain: Some(0), turn: None, safe: 1.0, golden: 1.0 },
            Some(Outcome::Caught | Outcome::OutOfDice) => Value::default(),
            None => {
                let key = key(attempt, &self.treats);
                self.solved.get(&key).copied().unwrap_or_else(|| {
                    let value = self.search(attempt);
                    self.solved.insert(key, value);
                    value
                })
            }
        }
    }

    fn search(&mut self, attempt: &Attempt) -> Value {
        let (mut sum, mut turns) = (Value::default(), 0.0);
        for turn in attempt.turns() {
            let Ok(after) = attempt.play(turn) else { continue };
            let next = self.value(&after);
            let gathered = after.bunnies().carrots() - attempt.bunnies().carrots();
            let gain = next.gain.map(|gain| gathered + gain);
            if gain > sum.gain {
                sum = Value { gain, turn: Some(turn), golden: 0.0, ..sum };
            }
            if gain == sum.gain {
                sum.golden += next.golden;
            }
            sum.safe += next.safe;
            turns += 1.0;
        }
        Value { safe: sum.safe / turns, golden: sum.golden / turns, ..sum }
    }
}

/// What affects the rest of a puzzle: five bits for each bunny, then the burrows, the dice used and
/// a bit for each treat. The fox and the friends follow from the number of dice used, and
/// where the finished bunnies went does not matter.
fn key(attempt: &Attempt, treats: &[Place]) -> u64 {
    let is_full = |burrow| attempt.carrots_in(burrow) > 0;
    let burrows =
        Burrow::ALL.into_iter().fold(0, |bits, burrow| bits << 1 | u8::from(is_full(burrow)));
    let places = attempt.bunnies().in_play().map(|place| place.number() + 1);
    let parts = places.chain([burrows, attempt.used() as u8]);
    let key = parts.fold(0, |key, part| key << 5 | u64::from(part));
    let left = attempt.surprises();
    treats.iter().fold(key, |key, &cell| key << 1 | u64::from(left.has_treat(cell)))
}
