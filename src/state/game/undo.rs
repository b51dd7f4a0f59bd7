//! Taking back a slip of the finger, without changing any roll.

use carrot_rules::{Player, Position};

use super::{Cue, Game};
use crate::state::settings::{Settings, Switch};

impl Game {
    /// The turn that undo would return to: the last one in which a person had a real choice,
    /// unless another person has rolled since.
    pub fn undo_point(&self, settings: &Settings) -> Option<usize> {
        if !settings.is_on(Switch::Undo) || self.script.is_some() {
            return None;
        }
        let record = &self.save.record;
        let mut position = Position::new(*record.setup());
        let mut point = None;
        let played = record.turns().iter().map(|turn| (turn.roll, Some(turn)));
        for (number, (roll, turn)) in
            played.chain(record.rolled().map(|roll| (roll, None))).enumerate()
        {
            let seat = position.turn()?;
            if record.player(seat) == Player::Human {
                let chose = turn.is_some() && position.turns(roll).count() > 1;
                point = if chose {
                    Some((number, seat))
                } else {
                    point.filter(|&(_, chooser)| chooser == seat)
                };
            }
            if let Some(&turn) = turn {
                position = position.play(turn).ok()?;
            }
        }
        point.map(|(number, _)| number)
    }

    pub(super) fn undo(&mut self, settings: &Settings) {
        let Some(number) = self.undo_point(settings) else {
            return;
        };
        let record = &self.save.record;
        let mut rolls =
            record.turns()[number..].iter().map(|turn| turn.roll).chain(record.rolled());
        let mut earlier = record.rewound(number);
        let Some(roll) = rolls.next().filter(|&roll| earlier.roll(roll).is_ok()) else {
            return;
        };
        self.save.dice.keep(rolls);
        self.rewind(earlier);
        self.land(roll);
        self.cues.push(Cue::Undone);
    }
}
