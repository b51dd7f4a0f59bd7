//! A puzzle on the board: its face-up dice, its hints, and time running back after a slip.

mod clue;
mod slip;
#[cfg(test)]
mod tests;

pub use clue::Clue;
pub use slip::Slip;

use carrot_bots::{Solution, solve};
use carrot_rules::{Attempt, Outcome, Puzzle, Turn};
use carrot_trail::Idea;

use crate::choice::{Choice, Destination, Hint};
use crate::cue::{Advice, Cue, Ending};
use crate::flow::{Due, TurnFlow};
use crate::phase::{Input, Options, Phase, Wait};
use crate::session::Session;
use crate::timing::Tempo;

/// How long a lost puzzle stands before time runs back.
const LOST_MS: u32 = 3000;
/// A child who has lost or asked for a hint this often is stuck.
const STUCK_AFTER: u8 = 3;

pub struct PuzzleSession {
    puzzle: Puzzle,
    idea: Idea,
    /// The carrots of a golden play.
    best: Option<u8>,
    /// Whether the paw points along a golden play.
    is_guided: bool,
    turns: Vec<Turn>,
    /// After `turns`. While a turn is being shown, it is ahead of the scene.
    attempt: Attempt,
    flow: TurnFlow,
    /// The last hint in this turn.
    advice: Option<Advice>,
    /// Losses and hints so far.
    struggles: u8,
    /// What the last turn did wrong, if it lost the puzzle.
    slip: Option<Slip>,
    is_valley_in_reach: bool,
}

impl PuzzleSession {
    pub fn new(puzzle: Puzzle, idea: Idea, is_guided: bool) -> Self {
        let attempt = puzzle.start();
        let mut session = Self {
            puzzle,
            idea,
            best: solve(&attempt).best,
            is_guided,
            turns: Vec::new(),
            attempt,
            flow: TurnFlow::after(attempt, &[]),
            advice: None,
            struggles: 0,
            slip: None,
            is_valley_in_reach: true,
        };
        session.take_next_die();
        session.flow.take_cues();
        session
    }

    pub fn idea(&self) -> Idea {
        self.idea
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn best(&self) -> Option<u8> {
        self.best
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    pub fn is_guided(&self) -> bool {
        self.is_guided
    }

    /// How many dice the board shows as used up. The one that is being played is not.
    pub fn used(&self) -> usize {
        self.turns.len() - usize::from(matches!(self.phase(), Phase::Play { .. }))
    }

    /// How the turns played end the puzzle, even while the last is still being shown.
    pub fn result(&self) -> Option<Ending> {
        Some(match self.attempt.outcome()? {
            Outcome::Caught => Ending::Caught,
            Outcome::OutOfDice => Ending::OutOfDice,
            Outcome::Safe if Some(self.attempt.bunnies().carrots()) == self.best => Ending::Golden,
            Outcome::Safe => Ending::Safe,
        })
    }

    /// The result, once the board has shown it.
    pub fn ending(&self) -> Option<Ending> {
        self.result().filter(|_| *self.phase() == Phase::Over)
    }

    /// What went wrong, while the lost puzzle stands.
    pub fn slip(&self) -> Option<&Slip> {
        self.slip.as_ref().filter(|_| *self.phase() == Phase::Over)
    }

    /// Whether the dice that are left can take any bunny there.
    pub fn is_valley_in_reach(&self) -> bool {
        self.is_valley_in_reach
    }

    pub fn is_solved(&self) -> bool {
        self.ending().is_some_and(|ending| !ending.is_lost())
    }

    pub fn has_struggled(&self) -> bool {
        self.struggles > 1
    }

    pub fn is_stuck(&self) -> bool {
        self.struggles >= STUCK_AFTER
    }

    pub fn can_undo(&self) -> bool {
        !self.turns.is_empty() || self.phase().settled().is_some()
    }

    /// Offers the next die's turns, even a forced one, or ends the puzzle.
    fn take_next_die(&mut self) {
        let attempt = self.attempt;
        self.advice = None;
        self.is_valley_in_reach = clue::can_reach_valley(&attempt);
        self.flow.begin(&attempt, true);
        if let Some(ending) = self.result() {
            self.struggles = self.struggles.saturating_add(ending.is_lost().into());
            self.flow.phase = Phase::Over;
            self.flow.tell(Cue::PuzzleEnded { ending, carrots: attempt.bunnies().carrots() });
        } else if let Some(roll) = attempt.roll() {
            let ways = attempt.turns().filter_map(|turn| Destination::unjudged(&attempt, turn));
            let mut choice = Choice::among(roll, ways.collect());
            if self.is_guided {
                choice.favourite = solve(&attempt).line.first().map(|turn| turn.mv);
            }
            self.flow.offer(choice);
        }
    }

    /// Shows the bunny first, unless there is only one, and the move when asked again. Where the
    /// golden ending is out of reach, it offers the way back.
    fn hint(&mut self) {
        let Phase::Choose(choice) = &mut self.flow.phase else { return };
        let Solution { best, line, .. } = solve(&self.attempt);
        let turn = line.first().filter(|_| best == self.best);
        let (advice, clue) = match turn.and_then(|&turn| Some((turn, turn.mv.from()?))) {
            None => (Advice::Undo, Clue::GoBack),
            Some((_, place)) if self.advice.is_none() && choice.bunnies().len() > 1 => {
                (choice.picked, choice.hinted_bunny) = (None, Some(place));
                (Advice::Bunny, Clue::of(&self.attempt, &line, place))
            }
            Some((turn, place)) => {
                choice.pick(place);
                (choice.hint, choice.hinted_bunny) = (Some(Hint { turn, reason: None }), None);
                (Advice::Move, Clue::of(&self.attempt, &line, place))
            }
        };
        // The bunny and its move are one hint.
        self.struggles = self.struggles.saturating_add((self.advice != Some(Advice::Bunny)).into());
        self.advice = Some(advice);
        self.flow.tell(Cue::Advised(clue));
    }

    /// The puzzle after so many of the turns played.
    fn after(&self, turns: usize) -> Attempt {
        let turns = self.turns.iter().take(turns);
        turns.fold(self.puzzle.start(), |now, &turn| now.play(turn).unwrap_or(now))
    }

    /// The most turns after which the golden ending was still in reach.
    fn last_golden_turn(&self) -> usize {
        (1..=self.turns.len())
            .rfind(|&turns| solve(&self.after(turns)).best == self.best)
            .unwrap_or(0)
    }

    /// Puts the puzzle back to where it stood after this many turns.
    fn go_back(&mut self, turns: usize, cue: Cue) {
        self.turns.truncate(turns);
        self.attempt = self.after(turns);
        self.flow = TurnFlow::after(self.puzzle.start(), &self.turns);
        self.flow.phase = Phase::Rewind;
        self.flow.tell(cue);
    }

    /// Whether time is to run back further after a slip, because the golden ending is out of reach.
    fn must_rewind(&self) -> bool {
        (*self.phase() == Phase::Rewind || self.ending().is_some_and(Ending::is_lost))
            && self.last_golden_turn() < self.turns.len()
    }
}

impl Session for PuzzleSession {
    fn flow(&self) -> &TurnFlow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut TurnFlow {
        &mut self.flow
    }

    fn opening_cue(&self) -> Option<Cue> {
        Some(Cue::PuzzleBegan { idea: self.idea, fox_is_fast: self.attempt.fox_pace() > 1 })
    }

    fn wait(&self, options: Options) -> Wait {
        if options.rewinds && self.ending().is_some_and(Ending::is_lost) {
            return Wait::Show(LOST_MS);
        }
        self.flow.wait(Options { classroom: false, ..options }, Tempo::PERSON)
    }

    fn go_on(&mut self, due: Due) {
        let before = self.attempt;
        match due {
            Due::Play(turn) => {
                let Ok(after) = before.play(turn) else { return };
                (self.attempt, self.advice) = (after, None);
                self.slip = Slip::of(&before, turn);
                self.turns.push(turn);
                self.flow.play(&before, turn);
            }
            Due::NextTurn if self.must_rewind() => self.go_back(self.turns.len() - 1, Cue::Rewound),
            Due::NextTurn => self.take_next_die(),
            Due::Throw | Due::Land(_) | Due::End => {}
        }
    }

    fn answer(&mut self, input: Input, _: Options) {
        let turns = match input {
            Input::Hint | Input::Undo if self.advice == Some(Advice::Undo) => {
                self.last_golden_turn()
            }
            Input::Hint => return self.hint(),
            Input::Undo if self.phase().settled().is_some() => self.turns.len(),
            Input::Undo if self.can_undo() => self.turns.len() - 1,
            Input::Seek(turns) if turns < self.turns.len() => turns,
            _ => return,
        };
        self.go_back(turns, Cue::Undone);
        self.take_next_die();
    }
}
