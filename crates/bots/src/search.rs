//! Looking ahead: how `wise` settles the choices that the network finds close.

use carrot_rules::{Position, Roll, Seat};

use crate::choice::{Choice, best};
use crate::forecast::Forecast;
use crate::network::Network;

/// How many positions one decision may look at. A count, unlike a clock, gives the same move on
/// every device.
const BUDGET: u32 = 250;
/// A choice that trails the best by more chance of winning than this is looked at no further.
const MARGIN: f32 = 0.02;
/// The most choices that are looked at further.
const SHORTLIST: usize = 3;

/// The choice that gives the seat to play its best chance to win.
///
/// Each round looks one roll further and drops the choices that have fallen behind, until one is
/// left or the budget is spent.
pub fn best_choice(position: &Position, choices: Vec<Choice>) -> Option<Choice> {
    let seat = position.turn()?;
    let mut search = Search {
        network: Network::trained(),
        budget: BUDGET,
    };
    let mut shortlist = choices;
    let mut rolls = 0;
    while shortlist.len() > 1 {
        let Some(better) = search.narrow(&shortlist, seat, rolls) else {
            break;
        };
        shortlist = better;
        rolls += 1;
    }
    shortlist.first().copied()
}

struct Search {
    network: Network<'static>,
    budget: u32,
}

/// The methods return `None` when the budget runs out.
impl Search {
    /// The choices that are still in the running after this many more rolls, best first.
    fn narrow(&mut self, choices: &[Choice], seat: Seat, rolls: u32) -> Option<Vec<Choice>> {
        let mut worths = Vec::new();
        for choice in choices {
            worths.push(
                self.forecast(&choice.after, rolls)?
                    .worth(&choice.after, seat),
            );
        }
        let mut shortlist = Vec::new();
        let mut bar = f32::MIN;
        while let Some(next) = best(0..worths.len(), |&index| worths[index])
            && worths[next] > bar
            && shortlist.len() < SHORTLIST
        {
            bar = bar.max(worths[next] - MARGIN);
            worths[next] = f32::MIN;
            shortlist.push(choices[next]);
        }
        Some(shortlist)
    }

    /// The forecast after this many rolls, each played as the network likes best.
    fn forecast(&mut self, position: &Position, rolls: u32) -> Option<Forecast> {
        self.budget = self.budget.checked_sub(1)?;
        if rolls == 0 || position.is_over() {
            return Some(self.network.forecast(position));
        }
        let mut average = Forecast::default();
        // Rolls often lead to the same position: a pass, a burrow, the Valley.
        let mut last = None;
        for (roll, odds) in crate::forecast::rolls() {
            let (after, glance) = self.reply(position, roll, rolls == 1)?;
            let forecast = match (glance, last) {
                (Some(glance), _) => glance,
                (None, Some((same, forecast))) if same == after => forecast,
                (None, _) => self.forecast(&after, rolls - 1)?,
            };
            last = Some((after, forecast));
            average.add(&forecast, odds);
        }
        Some(average)
    }

    fn reply(
        &mut self,
        position: &Position,
        roll: Roll,
        last: bool,
    ) -> Option<(Position, Option<Forecast>)> {
        let count = position.turns(roll).count();
        if count == 1 {
            return Some((Choice::all(position, roll).next()?.after, None));
        }
        self.budget = self.budget.checked_sub(count as u32)?;
        let (after, forecast) = self.network.favourite(position, roll)?;
        Some((after, last.then_some(forecast)))
    }
}
