//! Looking ahead: how `wise` settles the choices that the network finds close.

use carrot_rules::{Position, Seat};

use crate::choice::{Choice, best};
use crate::forecast::{Forecast, rolls};
use crate::network::Network;

/// How many positions one decision may look at, times the seats in each. A count, unlike a clock,
/// gives the same move on every device.
const BUDGET: usize = 240;
/// Looking one roll further costs at least this many times as much.
const LEAST_GROWTH: usize = 2;
/// A choice that trails the best by more chance of winning than this is looked at no further.
const MARGIN: f32 = 0.02;
/// The most choices that are looked at further.
const SHORTLIST: usize = 3;

/// The choice that gives the seat to play its best chance to win.
///
/// Each round looks one roll further and drops the choices that have fallen behind, until one is
/// left or the budget is spent.
pub fn best_choice(position: &Position, mut choices: Vec<Choice>) -> Option<Choice> {
    let seat = position.turn()?;
    let mut search =
        Search { network: Network::trained(), budget: BUDGET / position.setup().players() };
    let mut depth = 0;
    let mut last_cost = 0;
    while choices.len() > 1 && search.budget > LEAST_GROWTH * last_cost {
        let before = search.budget;
        let Some(shortlist) = search.narrow(&choices, seat, depth) else {
            break;
        };
        choices = shortlist;
        last_cost = before - search.budget;
        depth += 1;
    }
    choices.first().copied()
}

/// Its methods return `None` when the budget runs out.
struct Search {
    network: Network<'static>,
    budget: usize,
}

impl Search {
    /// The choices that are still in the running after `depth` more rolls, best first.
    fn narrow(&mut self, choices: &[Choice], seat: Seat, depth: u32) -> Option<Vec<Choice>> {
        let mut worths = Vec::new();
        for choice in choices {
            worths.push(self.forecast(&choice.after, depth)?.worth(&choice.after, seat));
        }
        let bar = best(&worths, |&&worth| worth)? - MARGIN;
        // Picking the best few one by one keeps a sorting routine out of the page.
        let mut shortlist = Vec::new();
        while shortlist.len() < SHORTLIST
            && let Some((choice, worth)) =
                best(choices.iter().zip(&mut worths), |(_, worth)| **worth)
            && *worth >= bar
        {
            shortlist.push(*choice);
            *worth = f32::MIN;
        }
        Some(shortlist)
    }

    /// The forecast after `depth` more rolls, each played as the network likes best.
    fn forecast(&mut self, position: &Position, depth: u32) -> Option<Forecast> {
        if depth == 0 || position.is_over() {
            self.spend(1)?;
            return Some(self.network.forecast(position));
        }
        let mut average = Forecast::default();
        let mut last = None;
        for (roll, odds) in rolls() {
            let (after, glance) = match position.turns(roll).count() {
                1 => (Choice::all(position, roll).next()?.after, None),
                turns => {
                    self.spend(turns)?;
                    let (after, glance) = self.network.favourite(position, roll)?;
                    (after, Some(glance))
                }
            };
            let forecast = match (glance, last) {
                (Some(glance), _) if depth == 1 => glance,
                // Rolls often end alike: in a pass, a burrow or the Valley.
                (_, Some((same, forecast))) if same == after => forecast,
                _ => self.forecast(&after, depth - 1)?,
            };
            last = Some((after, forecast));
            average.add(&forecast, odds);
        }
        Some(average)
    }

    fn spend(&mut self, positions: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(positions)?;
        Some(())
    }
}
