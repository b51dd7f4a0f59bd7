//! The tables at which the network learns.

use std::num::NonZeroU32;

use carrot_rules::{Goal, HouseRules, Setup, SetupError, WordRule};

use crate::chance::Chance;

/// The printed game two times in three, and otherwise any mixture of house rules. Two players,
/// whose game is the longest and the closest, come up most.
pub fn any(chance: &mut Chance) -> Result<Setup, SetupError> {
    let players = chance.pick(&[2, 2, 3, 4]);
    let mut setup = Setup::new(players)?;
    if chance.below(3) > 0 {
        return Ok(setup);
    }
    let most = setup.usual_bunnies().into();
    let bunnies: Vec<_> = match chance.below(4) {
        0 => (0..players).map(|_| 1 + chance.below(most)).collect(),
        1 => vec![1 + chance.below(most); players],
        _ => vec![most; players],
    };
    setup = setup.with_bunnies(&bunnies)?;
    let mut rules = HouseRules::default();
    for rule in WordRule::ALL {
        rules = chance.pick(&rule.options(rules).collect::<Vec<_>>()).1;
    }
    if chance.below(4) == 0 {
        // From a target that is hard to miss to one that is hard to reach.
        let all: usize = bunnies.iter().sum();
        let target = all / 2 + chance.below(4 * all.min(8));
        rules.goal = Goal::Team { target: NonZeroU32::MIN.saturating_add(target as u32) };
    }
    Ok(setup.with_rules(rules))
}
