//! A puzzle of the trail, or an endless one: opening it, paying for it, and going on.

mod dice_row;
mod prize;
#[cfg(test)]
mod tests;
mod view;

use carrot_game::{Cue, Ending, Input, PuzzleSession, Session};
use carrot_trail::{ChildId, Medal, Progress};

use crate::narration::Cast;
use crate::parts::{Origin, Parts, Route};

/// In the first puzzles of the trail the paw shows the way, after a moment in which to try alone.
const GUIDED_STOPS: usize = 3;
pub const GUIDED_PAW_MS: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes on from a puzzle that has been solved.
    Next,
    /// Goes on from one at which the child is stuck.
    Skip,
    StartAgain,
}

pub struct PuzzleScreen {
    pub origin: Origin,
    pub puzzle: PuzzleSession,
    /// Who opened it, and so is paid for it.
    child: ChildId,
}

pub fn cast(parts: &Parts) -> Cast {
    Cast::of_puzzle(parts.own_colour(), parts.language())
}

impl PuzzleScreen {
    /// `None` if there is no such puzzle.
    pub fn new(origin: Origin, Parts { children, .. }: &Parts) -> Option<Self> {
        let (idea, puzzle) = match origin {
            Origin::Stop(index) => children.trail().get(index).map(|stop| (stop.idea, stop.puzzle)),
            Origin::Endless(seed) => carrot_trail::endless(children.child().level(), seed),
        }?;
        let is_guided = matches!(origin, Origin::Stop(..GUIDED_STOPS));
        Some(Self {
            origin,
            child: children.progress().playing(),
            puzzle: PuzzleSession::new(puzzle, idea, is_guided),
        })
    }

    /// An endless puzzle has none.
    pub fn id(&self, parts: &Parts) -> Option<&'static str> {
        let Origin::Stop(index) = self.origin else { return None };
        Some(parts.children.trail()[index].id)
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        match message {
            Message::Next if self.puzzle.is_solved() => {}
            Message::Skip if self.can_skip(parts) => self.finish(Medal::Skipped, parts),
            Message::StartAgain => {
                let cues = self.puzzle.input(Input::Seek(0), parts.settings().options());
                parts.tell(&cues, &cast(parts));
                return None;
            }
            Message::Next | Message::Skip => return None,
        }
        Some(Route::Puzzle(match self.origin {
            Origin::Stop(index) if index + 1 < parts.children.trail().len() => {
                Origin::Stop(index + 1)
            }
            _ => Origin::Endless(parts.take_seed()),
        }))
    }

    /// A safe ending is paid as soon as it is played, because the page may be left before it has
    /// been shown.
    pub fn follow(&self, cues: &[Cue], parts: &mut Parts) {
        match self.puzzle.result().filter(|_| cues.contains(&Cue::Played)) {
            Some(Ending::Golden) => self.finish(Medal::Golden, parts),
            Some(Ending::Safe) => self.finish(Medal::Safe, parts),
            _ => {}
        }
    }

    /// Whether the child is stuck, and may leave the puzzle unsolved.
    fn can_skip(&self, Parts { children, .. }: &Parts) -> bool {
        let is_allowed = match self.origin {
            Origin::Stop(index) => {
                children.child().may_skip()
                    || children.child().medal(&children.trail()[index]).is_some()
            }
            Origin::Endless(_) => true,
        };
        is_allowed && self.puzzle.is_stuck() && self.puzzle.result().is_none_or(Ending::is_lost)
    }

    fn finish(&self, medal: Medal, Parts { children, effects, .. }: &mut Parts) {
        let carrots =
            if medal == Medal::Skipped { 0 } else { self.puzzle.attempt().bunnies().carrots() };
        let was_easy = medal == Medal::Golden && !self.puzzle.has_struggled();
        let trail = children.trail().to_vec();
        let pay = |all: &mut Progress| match (all.get_mut(self.child), self.origin) {
            (Some(child), Origin::Stop(index)) => child.finish_stop(&trail[index], medal, carrots),
            (Some(child), Origin::Endless(seed)) => child.finish_endless(seed, carrots, was_easy),
            (None, _) => {}
        };
        children.edit(pay, effects);
    }
}
