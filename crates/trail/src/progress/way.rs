//! How far along the trail a child has come, and what is open to her.

use super::{Child, Medal};
use crate::{Creature, Idea, Season, Stop, next_on_main_path};

impl Child {
    /// Whether she has come as far as the puzzle with this index. The main path opens it. One with
    /// a bare path is also opened by the last such before it, as it was when the trail had no others.
    pub fn has_reached(&self, trail: &[Stop], index: usize) -> bool {
        let Some((stop, before)) = trail.get(..=index).and_then(<[Stop]>::split_last) else {
            return false;
        };
        let has_passed_last = |kind: fn(&&Stop) -> bool| {
            before.iter().rfind(kind).is_none_or(|stop| self.has_passed(stop))
        };
        self.has_passed(stop)
            || has_passed_last(is_main)
            || (is_bare(&stop) && has_passed_last(is_bare))
    }

    /// The index of the puzzle at which her bunny stands: the one after the furthest that she has
    /// passed on the main path, or else the first that she has left out.
    pub fn next_stop(&self, trail: &[Stop]) -> Option<usize> {
        let furthest = trail.iter().rposition(|stop| is_main(&stop) && self.has_passed(stop));
        let left_out = || trail.iter().position(|stop| is_main(&stop) && !self.has_passed(stop));
        furthest.and_then(|index| next_on_main_path(trail, index)).or_else(left_out)
    }

    /// Whether she has reached any puzzle of a season.
    pub fn has_reached_season(&self, trail: &[Stop], season: Season) -> bool {
        let mut stops = trail.iter().enumerate();
        stops.any(|(index, stop)| Season::of(stop.idea) == season && self.has_reached(trail, index))
    }

    /// Whether she has passed the whole main path, or every puzzle with a bare path.
    pub fn has_reached_the_end(&self, trail: &[Stop]) -> bool {
        [is_main, is_bare]
            .iter()
            .any(|kind| trail.iter().filter(kind).all(|it| self.has_passed(it)))
    }

    /// The index of the puzzle of the main path that stands skipped. There can be no second.
    pub fn skipped_stop(&self, trail: &[Stop]) -> Option<usize> {
        trail.iter().position(|stop| is_main(&stop) && self.medal(stop) == Some(Medal::Skipped))
    }

    /// How many of a chapter's puzzles on the main path she has solved, and how many there are.
    pub fn solved_in(&self, trail: &[Stop], idea: Idea) -> (usize, usize) {
        let stops = trail.iter().filter(|stop| is_main(stop) && stop.idea == idea);
        (stops.clone().filter(|stop| self.medal(stop) >= Some(Medal::Safe)).count(), stops.count())
    }

    /// Moves each creature whose trouble is mended into her garden.
    pub fn welcome_creatures(&mut self, trail: &[Stop]) {
        for idea in Idea::ALL {
            let (solved, count) = self.solved_in(trail, idea);
            if let Creature::Neighbour(gift) = idea.creature()
                && solved == count
            {
                self.garden.welcome(gift);
            }
        }
    }

    fn has_passed(&self, stop: &Stop) -> bool {
        self.medal(stop).is_some()
    }
}

fn is_main(stop: &&Stop) -> bool {
    !stop.is_side
}

fn is_bare(stop: &&Stop) -> bool {
    stop.puzzle.start().surprises().is_empty()
}
