//! The trail and the garden: the children's progress, and the puzzle that is open.

use std::cell::OnceCell;

use carrot_game::{Cue, Ending, PuzzleSitting};
use carrot_rules::Level;
use carrot_trail::{Child, Gift, Medal, Progress, ProgressError, Season, Stop};

use super::effect::{Effect, Effects};

/// In the first puzzles of the trail the paw shows the way.
const GUIDED_STOPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JourneyRequest {
    Map,
    Garden,
    /// Opens the puzzle of the trail with this index.
    Open(usize),
    Endless,
    /// Goes on from a puzzle that has been solved.
    Next,
    /// Goes on from one at which the child is stuck.
    Skip,
    /// Accepts a computer player's invitation to a game.
    Invite(Level),
    Wear(Option<Gift>),
    /// Chooses the scenery of ordinary games.
    Season(Option<Season>),
    SwitchChild(usize),
    AddChild,
    /// Agrees to clear the child that the dialog asks about.
    Clear,
    Export,
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The trail, at this index.
    Stop(usize),
    /// The generator, with this seed.
    Endless(u64),
}

#[derive(Default)]
pub struct Journey {
    /// Read when it is first needed, which keeps it out of the page's start.
    trail: OnceCell<Vec<Stop>>,
    progress: Progress,
    puzzle: Option<(Origin, PuzzleSitting)>,
    new_gifts: &'static [Gift],
}

impl Journey {
    pub fn trail(&self) -> &[Stop] {
        self.trail.get_or_init(carrot_trail::trail)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The child who is playing.
    pub fn child(&self) -> &Child {
        self.progress.child()
    }

    /// The puzzle that was opened last.
    pub fn puzzle(&self) -> Option<&PuzzleSitting> {
        self.puzzle.as_ref().map(|(_, sitting)| sitting)
    }

    pub fn origin(&self) -> Option<Origin> {
        self.puzzle.as_ref().map(|&(origin, _)| origin)
    }

    /// Those that the child sees for the first time on this visit to the garden.
    pub fn new_gifts(&self) -> &'static [Gift] {
        self.new_gifts
    }

    /// Whether the child is stuck at the open puzzle, and may leave it unsolved.
    pub fn can_skip(&self) -> bool {
        let Some((origin, sitting)) = &self.puzzle else { return false };
        let is_allowed = match *origin {
            Origin::Stop(index) => {
                self.child().may_skip() || self.child().medal(&self.trail()[index]).is_some()
            }
            Origin::Endless(_) => true,
        };
        is_allowed && sitting.is_stuck() && sitting.result().is_none_or(Ending::is_lost)
    }

    /// `false` if there is no such puzzle.
    pub(super) fn open(&mut self, origin: Origin) -> bool {
        let found = match origin {
            Origin::Stop(index) => self.trail().get(index).map(|stop| (stop.idea, stop.puzzle)),
            Origin::Endless(seed) => carrot_trail::endless(self.child().level(), seed),
        };
        let Some((idea, puzzle)) = found else { return false };
        let is_guided = matches!(origin, Origin::Stop(..GUIDED_STOPS));
        self.puzzle = Some((origin, PuzzleSitting::new(puzzle, idea, is_guided)));
        true
    }

    /// Lets the open puzzle do something, and returns what it did. A safe ending is paid as soon
    /// as it is played, because the page may be left before it has been shown.
    pub(super) fn drive(
        &mut self,
        act: impl FnOnce(&mut PuzzleSitting) -> Vec<Cue>,
        effects: &mut Effects,
    ) -> Vec<Cue> {
        let Some((_, sitting)) = &mut self.puzzle else { return Vec::new() };
        let before = sitting.result();
        let cues = act(sitting);
        match sitting.result().filter(|&ending| Some(ending) != before) {
            Some(Ending::Golden) => self.finish(Medal::Golden, effects),
            Some(Ending::Safe) => self.finish(Medal::Safe, effects),
            _ => {}
        }
        cues
    }

    /// Notes how the open puzzle ended.
    pub(super) fn finish(&mut self, medal: Medal, effects: &mut Effects) {
        let Some((origin, sitting)) = &self.puzzle else { return };
        let carrots =
            if medal == Medal::Skipped { 0 } else { sitting.attempt().bunnies().carrots() };
        let was_easy = medal == Medal::Golden && !sitting.has_struggled();
        match *origin {
            Origin::Stop(index) => {
                let stop = self.trail()[index].clone();
                self.edit(|all| all.child_mut().finish_stop(&stop, medal, carrots), effects);
            }
            Origin::Endless(seed) => {
                self.edit(|all| all.child_mut().finish_endless(seed, carrots, was_easy), effects);
            }
        }
    }

    pub(super) fn enter_garden(&mut self, effects: &mut Effects) {
        self.new_gifts = self.child().unseen_gifts();
        self.edit(|all| all.child_mut().see_gifts(), effects);
    }

    /// Changes the progress, and saves it if that made a difference.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Progress), effects: &mut Effects) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            self.store(effects);
        }
    }

    /// Takes in what is in storage, and writes back whatever only this tab has. At the start it
    /// also takes over who is playing.
    pub(super) fn adopt(&mut self, text: &str, effects: &mut Effects) -> Result<(), ProgressError> {
        let stored = Progress::from_storage(text)?;
        if self.progress == Progress::default() {
            self.progress = stored;
        } else {
            self.progress.merge(&stored);
            if self.progress.differs_from(&stored) {
                self.store(effects);
            }
        }
        Ok(())
    }

    pub(super) fn store(&self, effects: &mut Effects) {
        effects.push(Effect::SaveProgress(self.progress.to_json()));
    }
}
