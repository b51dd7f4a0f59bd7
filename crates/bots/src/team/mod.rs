//! How many carrots a team should be asked for.

mod targets;
mod trial;

use std::num::NonZeroU32;

use carrot_rules::{HouseRules, Setup, WordRule};

/// The highest target that a hasty child, who takes any carrots within reach, reaches in half of
/// her games with `easy` in the other seats.
///
/// It depends on the seats' bunnies, the house rules and the surprises. The setup's own goal and
/// who starts are ignored. On the bare ring it is looked up, and the order of the seats is ignored
/// too; with surprises it is estimated from a hundred seeded games.
pub fn team_target(setup: &Setup) -> NonZeroU32 {
    if !setup.surprises().is_empty() {
        return trial::target(setup);
    }
    let table = table_key(setup.seats().map(|seat| setup.bunnies(seat)));
    targets::TARGETS
        .iter()
        .find(|(bunnies, _)| table_key(bunnies.iter().copied()) == table)
        .and_then(|(_, targets)| NonZeroU32::new((*targets.get(column(setup.rules()))?).into()))
        .unwrap_or(NonZeroU32::MIN)
}

/// Each rule's word is one digit of the column's number, the first rule's the highest.
fn column(rules: HouseRules) -> usize {
    WordRule::ALL.iter().fold(0, |column, rule| {
        let digit = rule.options(rules).take_while(|&(_, option)| option != rules).count();
        column * rule.options(rules).count() + digit
    })
}

/// How many seats have each number of bunnies, a hexadecimal digit for each.
fn table_key(bunnies: impl Iterator<Item = u8>) -> u32 {
    bunnies.filter(|&count| count > 0).map(|count| 1 << (4 * count)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_targets_cover_every_mixture_of_rules() {
        let words = WordRule::ALL.iter().map(|rule| rule.options(HouseRules::default()).count());
        assert_eq!(
            targets::TARGETS[0].1.len(),
            words.product::<usize>(),
            "run `carrot-lab targets pick`"
        );
    }
}
