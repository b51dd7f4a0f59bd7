//! Taking back a slip of the finger: a chosen move, or the face given for a real die.

use carrot_rules::{Player, Position, Record};

use super::Game;
use crate::cue::Cue;
use crate::phase::{Options, Phase};
use crate::save::Save;
use crate::session::Session;

/// The turns that undo can return to, by their numbers from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct UndoPoints {
    /// The last in which a person chose among moves, unless another has rolled for a bunny since.
    choice: Option<usize>,
    /// The last in which a person rolled.
    roll: Option<usize>,
}

impl UndoPoints {
    pub(super) fn of(record: &Record) -> Self {
        let mut points = Self::default();
        let mut position = Position::new(*record.setup());
        let mut last_person = None;
        let played = record.turns().iter().copied().map(Some);
        for (number, turn) in played.chain(record.rolled().map(|_| None)).enumerate() {
            let person = position.turn().filter(|&seat| record.player(seat) == Player::Human);
            points.roll = person.map(|_| number).or(points.roll);
            if person.is_some_and(|seat| position.bunnies(seat).any_in_play()) {
                let chose = turn.is_some_and(|turn| position.turns(turn.roll).count() > 1);
                let earlier = points.choice.filter(|_| person == last_person);
                points.choice = chose.then_some(number).or(earlier);
                last_person = person;
            }
            position = turn.and_then(|turn| position.play(turn).ok()).unwrap_or(position);
        }
        points
    }
}

enum Undo {
    Choice(usize),
    Face(usize),
}

impl Game {
    pub fn can_undo(&self, options: Options) -> bool {
        self.next_undo(options).is_some()
    }

    /// The later of the last choice and the last face. A wrong face can be taken back even where
    /// moves cannot, since it is no decision.
    fn next_undo(&self, options: Options) -> Option<Undo> {
        let UndoPoints { mut choice, roll } = self.undo_points;
        if matches!(self.phase(), Phase::Count(_)) {
            // She has chosen, but the move is not in the record until its first hop.
            choice = Some(self.save.record.turns().len());
        }
        match choice.filter(|_| options.undo) {
            Some(number) if !options.real_die || roll == choice => Some(Undo::Choice(number)),
            _ => roll.filter(|_| options.real_die).map(Undo::Face),
        }
    }

    pub(super) fn undo(&mut self, options: Options) {
        match self.next_undo(options) {
            Some(Undo::Choice(number)) => self.undo_choice(number),
            Some(Undo::Face(number)) => self.undo_face(number),
            None => {}
        }
    }

    /// The rolls since that turn are kept, to come again.
    fn undo_choice(&mut self, number: usize) {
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
    }

    /// People give their faces anew. The computers' rolls follow from the seed, and so stay.
    fn undo_face(&mut self, number: usize) {
        self.save.dice.forget_kept();
        self.rewind(self.save.record.rewound(number));
        self.opening_cue().into_iter().for_each(|cue| self.flow.tell(cue));
    }

    fn rewind(&mut self, record: Record) {
        *self = Self::new(Save { record, feast_is_due: false, ..self.save.clone() });
        self.flow.tell(Cue::Undone);
    }
}
