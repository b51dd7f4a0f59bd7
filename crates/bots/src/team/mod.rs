//! How many carrots a team should be asked for.

mod targets;

use std::num::NonZeroU32;

use carrot_rules::{Carrots, Setup, Temper};

/// The target at which a team that moves at random wins most nearly half of its games.
///
/// It depends on the seats' bunnies and on the rules for carrots and fox. The setup's own goal,
/// who starts and the order of the seats are ignored.
pub fn team_target(setup: &Setup) -> NonZeroU32 {
    let rules = setup.rules();
    let column =
        2 * usize::from(rules.carrots == Carrots::Each) + usize::from(rules.fox == Temper::Sleepy);
    let table = census(setup.seats().map(|seat| setup.bunnies(seat)));
    targets::TARGETS
        .iter()
        .find(|(bunnies, _)| census(bunnies.iter().copied()) == table)
        .and_then(|(_, targets)| NonZeroU32::new(targets[column].into()))
        .unwrap_or(NonZeroU32::MIN)
}

/// How many seats have each number of bunnies, a hexadecimal digit for each.
fn census(bunnies: impl Iterator<Item = u8>) -> u32 {
    bunnies.filter(|&count| count > 0).map(|count| 1 << (4 * count)).sum()
}
