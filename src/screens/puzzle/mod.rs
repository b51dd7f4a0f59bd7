//! A puzzle of the trail, or an endless one: opening it, paying for it, and going on.

mod dice_row;
mod goal;
mod overlay;
#[cfg(test)]
mod tests;
mod view;

use carrot_game::{Cue, Ending, Input, PuzzleSession, Session};
use carrot_trail::{ChildId, Idea, Medal, Progress, Stop, next_on_main_path};

use super::map;
use crate::components::Trouble;
use crate::layout::Stretch;
use crate::narration::Cast;
use crate::parts::{Origin, Pack, Parts, Route};
use crate::settings::Switch;
use crate::text::Label;
use overlay::Occasion;

/// In the first puzzles of the trail the paw shows the way, after a moment in which to try alone.
const GUIDED_STOPS: usize = 3;
pub const GUIDED_PAW_MS: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes on from a puzzle that has been solved.
    Next,
    /// Goes on from one at which the child is stuck.
    Skip,
    /// Leaves one at which she is stuck for the one that she has skipped.
    Return,
    StartAgain,
    /// Accepts the invitation to a game with which a chapter ends.
    Invite,
}

pub struct PuzzleScreen {
    pub origin: Origin,
    pub puzzle: PuzzleSession,
    /// Who opened it, and so is paid for it.
    child: ChildId,
    stretch: Stretch,
    /// What she had done at it when it was opened.
    medal_before: Option<Medal>,
}

pub fn cast(parts: &Parts) -> Cast {
    Cast::of_puzzle(parts.own_colour(), parts.language())
}

impl PuzzleScreen {
    /// `None` if there is no such puzzle.
    pub fn new(origin: Origin, Parts { children, .. }: &mut Parts) -> Option<Self> {
        let (idea, puzzle) = match origin {
            Origin::Stop(index) => children.trail().get(index).map(|stop| (stop.idea, stop.puzzle)),
            Origin::Endless(seed) => carrot_trail::endless(children.child().level(), seed),
        }?;
        let (variant, medal_before) = match origin {
            Origin::Stop(index) => {
                let (trail, is_side) = (children.trail(), children.trail()[index].is_side);
                let number = trail[..index].iter().filter(|it| it.is_side == is_side).count();
                let medal = children.child().medal(&trail[index]);
                children.visit(idea, is_side);
                (number as u8, medal)
            }
            Origin::Endless(seed) => ((seed % 251) as u8, None),
        };
        let is_guided = matches!(origin, Origin::Stop(..GUIDED_STOPS));
        Some(Self {
            origin,
            stretch: Stretch::of(&puzzle, variant),
            medal_before,
            child: children.progress().playing(),
            puzzle: PuzzleSession::new(puzzle, idea, is_guided),
        })
    }

    /// An endless puzzle has none.
    pub fn id(&self, parts: &Parts) -> Option<&'static str> {
        Some(self.stop(parts)?.id)
    }

    /// Those that it draws from, besides its season's.
    pub fn packs(&self) -> Vec<Pack> {
        let mut packs = vec![Pack::Places, Pack::Map, Pack::Garden];
        let may_end_trail = self.puzzle.idea() == Idea::Everything || self.puzzle.is_solved();
        packs.extend(may_end_trail.then_some(Pack::Feast));
        packs
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        match message {
            Message::Next if self.puzzle.is_solved() => Some(self.way_on(parts)),
            Message::Skip if self.can_skip(parts) => {
                self.finish(Medal::Skipped, parts);
                Some(self.way_on(parts))
            }
            Message::Return => Some(Route::Puzzle(Origin::Stop(self.way_back(parts)?))),
            Message::Invite if self.invites(parts) => map::invitation(self.puzzle.idea(), parts),
            Message::StartAgain => {
                let cues = self.puzzle.input(Input::Seek(0), parts.settings().options());
                parts.tell(&cues, &cast(parts));
                None
            }
            Message::Next | Message::Skip | Message::Invite => None,
        }
    }

    /// A safe ending is paid as soon as it is played, because the page may be left before it has
    /// been shown.
    pub fn follow(&self, cues: &[Cue], parts: &mut Parts) {
        match self.puzzle.result().filter(|_| cues.contains(&Cue::Played)) {
            Some(Ending::Golden) => self.finish(Medal::Golden, parts),
            Some(Ending::Safe) => self.finish(Medal::Safe, parts),
            _ => {}
        }
        if cues.iter().any(|cue| matches!(cue, Cue::PuzzleEnded { .. })) {
            match self.occasion(parts) {
                Some(Occasion::Mended(trouble)) => parts.say(Label::thanks(trouble.idea)),
                Some(Occasion::Party) => parts.say(Label::Party),
                _ => {}
            }
        }
    }

    fn stop<'a>(&self, parts: &'a Parts) -> Option<&'a Stop> {
        let Origin::Stop(index) = self.origin else { return None };
        parts.children.trail().get(index)
    }

    /// The trouble that it helps to mend, if it is on the main path.
    fn trouble(&self, parts: &Parts) -> Option<Trouble> {
        let Stop { idea, .. } = *self.stop(parts).filter(|stop| !stop.is_side)?;
        let child = parts.children.progress().get(self.child)?;
        let found = child.solved_in(parts.children.trail(), idea);
        parts.is_on(Switch::Journey).then_some(Trouble { idea, found })
    }

    /// `None` until it is solved. A chapter and the trail are celebrated when their last gap is
    /// filled, and again whenever their last puzzle is solved.
    fn occasion(&self, parts: &Parts) -> Option<Occasion> {
        let (Origin::Stop(index), Some(trouble)) = (self.origin, self.trouble(parts)) else {
            return self.puzzle.is_solved().then_some(Occasion::Solved);
        };
        let (trail, is_news) = (parts.children.trail(), self.medal_before < Some(Medal::Safe));
        let next = next_on_main_path(trail, index).map(|next| trail[next].idea);
        let is_done = |idea| {
            Trouble { idea, found: parts.children.child().solved_in(trail, idea) }.is_mended()
        };
        self.puzzle.is_solved().then(|| {
            if (is_news || next.is_none()) && Idea::ALL.into_iter().all(is_done) {
                Occasion::Party
            } else if (is_news || next != Some(trouble.idea)) && trouble.is_mended() {
                Occasion::Mended(trouble)
            } else {
                Occasion::Found(trouble)
            }
        })
    }

    /// Whether it has ended a chapter that brings a new thing to the game.
    fn invites(&self, parts: &Parts) -> bool {
        matches!(self.occasion(parts), Some(Occasion::Mended(it)) if it.idea.board().is_some())
    }

    /// Along the path that she is on. The main path ends at whatever she has left out, and then
    /// leads to the endless puzzles; a side path ends on the map.
    fn way_on(&self, parts: &mut Parts) -> Route {
        let (child, trail) = (parts.children.child(), parts.children.trail());
        let next = match self.origin {
            Origin::Stop(index) if trail[index].is_side => {
                let next = trail.get(index + 1).filter(|next| next.is_side).map(|_| index + 1);
                if next.is_none() && parts.is_on(Switch::Journey) {
                    return Route::Map;
                }
                next.or(next_on_main_path(trail, index))
            }
            Origin::Stop(index) => {
                let has_returned = self.medal_before == Some(Medal::Skipped);
                let (hers, skipped) = (child.next_stop(trail), child.skipped_stop(trail));
                let next = hers.filter(|_| has_returned).or(next_on_main_path(trail, index));
                next.or(hers).or(skipped.filter(|&skipped| skipped != index))
            }
            Origin::Endless(_) => None,
        };
        Route::Puzzle(next.map_or_else(|| Origin::Endless(parts.take_seed()), Origin::Stop))
    }

    fn is_stuck(&self) -> bool {
        self.puzzle.is_stuck() && self.puzzle.result().is_none_or(Ending::is_lost)
    }

    /// Whether the child is stuck, and may leave the puzzle unsolved.
    fn can_skip(&self, parts: &Parts) -> bool {
        self.is_stuck() && self.way_back(parts).is_none()
    }

    /// The index of the puzzle that she has skipped, if she is stuck and it stops her skipping this one.
    fn way_back(&self, parts: &Parts) -> Option<usize> {
        let child = parts.children.child();
        self.stop(parts)
            .filter(|stop| self.is_stuck() && !stop.is_side && child.medal(stop).is_none())?;
        child.skipped_stop(parts.children.trail())
    }

    fn finish(&self, medal: Medal, Parts { children, effects, .. }: &mut Parts) {
        let carrots =
            if medal == Medal::Skipped { 0 } else { self.puzzle.attempt().bunnies().carrots() };
        let was_easy = medal == Medal::Golden && !self.puzzle.has_struggled();
        let trail = children.trail().to_vec();
        let pay = |all: &mut Progress| match (all.get_mut(self.child), self.origin) {
            (Some(child), Origin::Stop(index)) => {
                child.finish_stop(&trail[index], medal, carrots);
                child.welcome_creatures(&trail);
            }
            (Some(child), Origin::Endless(seed)) => child.finish_endless(seed, carrots, was_easy),
            (None, _) => {}
        };
        children.edit(pay, effects);
    }
}
