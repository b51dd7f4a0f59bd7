//! The house rules. What each one does is in `play.rs` and `position.rs`.

use std::num::NonZeroU32;

/// The house rule for the burrows' carrots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Carrots {
    /// The first bunny into a burrow takes them.
    #[default]
    First,
    /// Burrows never run out.
    Each,
}

impl Carrots {
    const WORDS: &[(&str, Self)] = &[("first", Self::First), ("each", Self::Each)];
}

/// The house rule for the fox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Temper {
    /// She takes two steps on her second lap, and catches a bunny that runs into her.
    #[default]
    Hungry,
    /// She always takes one step, and her cell counts as full.
    Sleepy,
}

impl Temper {
    const WORDS: &[(&str, Self)] = &[("hungry", Self::Hungry), ("sleepy", Self::Sleepy)];
}

/// The house rule for winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Most carrots wins.
    #[default]
    Race,
    /// All carrots go into one basket.
    Team {
        /// Everyone wins if the basket ends with at least this many.
        target: NonZeroU32,
    },
}

/// The house rules. The default is the printed game; change the fields that differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HouseRules {
    /// Who gets a burrow's carrots.
    pub carrots: Carrots,
    /// How the fox behaves.
    pub fox: Temper,
    /// Who wins.
    pub goal: Goal,
}

/// A house rule whose value is a word. Records, links and settings handle all of these alike.
///
/// ```
/// use carrot_rules::{HouseRules, Temper, WordRule};
///
/// let rules = WordRule::named("fox").unwrap().choose(HouseRules::default(), "sleepy");
/// assert_eq!(rules.unwrap().fox, Temper::Sleepy);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WordRule {
    key: &'static str,
    /// Sets the rule to its value with this index, and gives that value's word.
    set: fn(&mut HouseRules, usize) -> Option<&'static str>,
}

impl WordRule {
    /// All of them. New rules and new words are only ever added at the end.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        Self { key: "carrots", set: |rules, index| set(&mut rules.carrots, Carrots::WORDS, index) },
        Self { key: "fox", set: |rules, index| set(&mut rules.fox, Temper::WORDS, index) },
    ];

    /// The rule with this key.
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.key == key)
    }

    /// Its key in a record.
    pub fn key(self) -> &'static str {
        self.key
    }

    /// Each of its words, the default first, with what `rules` become if that word is chosen.
    pub fn options(
        self,
        mut rules: HouseRules,
    ) -> impl Iterator<Item = (&'static str, HouseRules)> {
        (0..).map_while(move |index| Some(((self.set)(&mut rules, index)?, rules)))
    }

    /// The word that `rules` have for it.
    pub fn word(self, rules: HouseRules) -> &'static str {
        self.options(rules).find(|option| option.1 == rules).map_or("", |option| option.0)
    }

    /// `rules` with this word chosen, in any letter case; `None` if the rule has no such word.
    pub fn choose(self, rules: HouseRules, word: &str) -> Option<HouseRules> {
        self.options(rules)
            .find(|option| option.0.eq_ignore_ascii_case(word))
            .map(|option| option.1)
    }
}

fn set<T: Copy>(field: &mut T, words: &[(&'static str, T)], index: usize) -> Option<&'static str> {
    let &(word, value) = words.get(index)?;
    *field = value;
    Some(word)
}
