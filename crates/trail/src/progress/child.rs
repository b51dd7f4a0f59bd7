//! One child's puzzles, carrots and choices.

use std::collections::BTreeMap;

use carrot_rules::Surprises;
use serde::Serialize;

use super::Profile;
use super::own_board::OwnBoard;
use crate::stops::is_stop;
use crate::{Clothes, Garden, Gift, LEVELS, Season, Stop, Thing};

/// How many easy successes raise the level of the endless puzzles.
const STEPS_PER_LEVEL: u8 = 3;

/// What comes before the seed in the key of a game's carrots, and of an endless puzzle's.
const GAME: &str = "game-";
const ENDLESS: &str = "endless-";

/// The best that a child has done at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// She was stuck, and went on to the next.
    Skipped,
    /// All her bunnies got away.
    Safe,
    /// They did so with the most carrots.
    Golden,
}

/// Carrots by what earned them. Nothing is ever added up in storage, so nothing can be paid twice.
type Earnings = BTreeMap<String, u8>;

/// All that belongs to one child. An id that this release does not know counts for nothing, and is
/// kept for the release that does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Child {
    /// How often she has been cleared. A copy from before the last time counts for nothing.
    pub(super) cleared: u32,
    /// A `Medal` for each id of the trail.
    pub(super) medals: BTreeMap<String, Medal>,
    /// Under a puzzle's id, or under `game-` or `endless-` and a seed.
    pub(super) carrots: Earnings,
    #[serde(skip_serializing_if = "Garden::is_empty")]
    pub(super) garden: Garden,
    pub(super) choices: Choices,
    pub(super) profile: Profile,
    /// Absent until she lays a thing on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) board: Option<OwnBoard>,
}

/// What can change both ways. Of two copies, the one that has been changed more often stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Choices {
    pub(super) changes: u32,
    pub(super) added: bool,
    pub(super) season: Option<Choice<Season>>,
    /// Sets the level of the endless puzzles.
    pub(super) skill: u8,
}

/// A season, which may be one that only a later release has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(super) enum Choice<T> {
    Known(T),
    Unknown(String),
}

impl<T: Copy> Choice<T> {
    fn known(&self) -> Option<T> {
        if let Self::Known(value) = self { Some(*value) } else { None }
    }
}

impl Child {
    /// Her colour and name, and whether she is a little one.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Counts as a change, so that it stands when another tab's copy is merged in.
    pub fn change_profile(&mut self) -> &mut Profile {
        self.profile.changes = self.profile.changes.saturating_add(1);
        &mut self.profile
    }

    /// What she has done at a puzzle of the trail.
    pub fn medal(&self, stop: &Stop) -> Option<Medal> {
        self.medals.get(stop.id).copied()
    }

    /// All the carrots that she has gathered.
    pub fn carrots(&self) -> u32 {
        self.endings().map(u32::from).sum()
    }

    /// One for each golden ending on the trail.
    pub fn golden_carrots(&self) -> usize {
        self.count(Medal::Golden)
    }

    /// How many presents she has earned. The first comes with the first ending, even one without
    /// carrots.
    pub fn presents_earned(&self) -> usize {
        let carrots = self.endings().next().map(|_| self.carrots());
        (0..).map_while(Gift::price).filter(|&price| Some(price) <= carrots).count()
    }

    /// Whether one of them is still wrapped.
    pub fn has_present(&self) -> bool {
        self.presents_earned() > self.garden.gift_count()
    }

    /// Her garden.
    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    /// Her garden.
    pub fn garden_mut(&mut self) -> &mut Garden {
        &mut self.garden
    }

    /// What her bunny wears.
    pub fn wears(&self) -> Clothes {
        self.garden.worn_by(Thing::Bunny)
    }

    /// The season that she has chosen for her games.
    pub fn season(&self) -> Option<Season> {
        self.choices.season.as_ref()?.known()
    }

    /// The level of her next endless puzzle.
    pub fn level(&self) -> u8 {
        (LEVELS.start() + self.choices.skill / STEPS_PER_LEVEL).min(*LEVELS.end())
    }

    /// Notes how a puzzle of the trail ended. Only the best ending counts.
    pub fn finish_stop(&mut self, stop: &Stop, medal: Medal, carrots: u8) {
        keep_best(&mut self.medals, stop.id, medal);
        if medal != Medal::Skipped {
            keep_best(&mut self.carrots, stop.id, carrots);
        }
    }

    /// Notes how the endless puzzle of this seed ended. Its first ending moves her level.
    pub fn finish_endless(&mut self, seed: u64, carrots: u8, was_easy: bool) {
        let key = format!("{ENDLESS}{seed}");
        if !self.carrots.contains_key(&key) {
            let skill = self.choices.skill;
            let skill = if was_easy { skill.saturating_add(1) } else { skill.saturating_sub(1) };
            self.change().skill = skill.min(LEVELS.end() * STEPS_PER_LEVEL - 1);
        }
        keep_best(&mut self.carrots, &key, carrots);
    }

    /// Spends a present on one of the gifts that it offers.
    pub fn choose_gift(&mut self, gift: Gift) {
        if self.has_present() && self.garden.offer().contains(&gift) {
            self.garden.receive(gift);
        }
    }

    /// `None` is the ordinary meadow.
    pub fn choose_season(&mut self, season: Option<Season>) {
        self.change().season = season.map(Choice::Known);
    }

    /// The things on her own board.
    pub fn board(&self) -> Surprises {
        self.board.unwrap_or_default().surprises
    }

    /// Lays her own board out anew.
    pub fn lay_board(&mut self, surprises: Surprises) {
        if surprises != self.board() {
            let changes = self.board.unwrap_or_default().changes.saturating_add(1);
            self.board = Some(OwnBoard { changes, surprises });
        }
    }

    /// Pays her for a finished game, which is known by its dice's seed. However often it ends, only
    /// its best ending counts.
    pub fn finish_game(&mut self, seed: u64, carrots: u8) {
        keep_best(&mut self.carrots, &format!("{GAME}{seed}"), carrots);
    }

    /// Whether she has finished nothing yet.
    pub(super) fn is_new(&self) -> bool {
        self.entries() == 0
    }

    pub(super) fn is_added(&self) -> bool {
        self.choices.added
    }

    pub(super) fn add(&mut self) {
        self.change().added = true;
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cleared: self.cleared.saturating_add(1), ..Self::default() };
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if other.cleared > self.cleared {
            self.clone_from(other);
        } else if other.cleared == self.cleared {
            self.add_earnings(other);
            self.garden.merge(&other.garden);
            self.choices = (&self.choices).max(&other.choices).clone();
            self.profile = (&self.profile).max(&other.profile).clone();
            self.board = self.board.max(other.board);
        }
    }

    /// Takes in a child of a file. Unless she is new here, what she has chosen stays as it is.
    pub(super) fn import(&mut self, other: &Self) {
        if self.is_new() {
            // Counted as changes, or another tab's copy could undo them.
            let Choices { changes, added, .. } = *self.change();
            self.choices = Choices { changes, added, ..other.choices.clone() };
            if other.profile != Profile::default() {
                let changes = self.change_profile().changes;
                self.profile = Profile { changes, ..other.profile.clone() };
            }
            self.garden.merge(&other.garden);
        } else {
            self.garden.merge_but_for_outfit(&other.garden);
        }
        self.board = self.board.or(other.board);
        self.add_earnings(other);
    }

    /// Takes in what can only grow.
    fn add_earnings(&mut self, other: &Self) {
        other.medals.iter().for_each(|(id, &medal)| keep_best(&mut self.medals, id, medal));
        other.carrots.iter().for_each(|(key, &count)| keep_best(&mut self.carrots, key, count));
    }

    /// How many medals and endings are stored for her.
    pub(super) fn entries(&self) -> usize {
        self.medals.len() + self.carrots.len()
    }

    fn count(&self, wanted: Medal) -> usize {
        self.medals.iter().filter(|&(id, &medal)| medal == wanted && is_stop(id)).count()
    }

    /// The carrots of each game and puzzle that she has finished.
    fn endings(&self) -> impl Iterator<Item = u8> {
        let is_known =
            |key: &str| key.starts_with(GAME) || key.starts_with(ENDLESS) || is_stop(key);
        self.carrots.iter().filter(move |(key, _)| is_known(key)).map(|(_, &carrots)| carrots)
    }

    fn change(&mut self) -> &mut Choices {
        self.choices.changes = self.choices.changes.saturating_add(1);
        &mut self.choices
    }
}

fn keep_best<T: Ord + Copy>(map: &mut BTreeMap<String, T>, key: &str, value: T) {
    let best = map.entry(key.into()).or_insert(value);
    *best = value.max(*best);
}
