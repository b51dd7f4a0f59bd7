//! A game as it is stored and carried: its record, with the dice and the seats' looks.

mod dice;
pub mod link;
mod look;

pub use carrot_trail::Colour;
pub use dice::Dice;
pub use look::Look;

use std::ops::Not;

use carrot_rules::reading::Object;
use carrot_rules::{
    Goal, Player, ReadyBoard, Record, RecordError, Seat, Setup, SetupError, Surprises,
};
use carrot_trail::ChildId;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Save {
    #[serde(flatten)]
    pub record: Record,
    pub dice: Dice,
    /// One for each seat.
    pub looks: Vec<Look>,
    /// The last move has been made, and the winner not yet shown.
    #[serde(skip_serializing_if = "Not::not")]
    pub feast_is_due: bool,
    /// Players or rules were changed during this game, so the next is not a rematch.
    #[serde(skip_serializing_if = "Not::not")]
    pub table_has_changed: bool,
    /// Whether the looks say which children play. They do not in a game from elsewhere.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_seated: bool,
}

impl Save {
    pub fn new(record: Record, dice: Dice, looks: Vec<Look>) -> Self {
        Self {
            record,
            dice,
            looks,
            feast_is_due: false,
            table_has_changed: false,
            is_seated: false,
        }
    }

    /// Reads any record. A key of the page's own that is missing or wrong gets its default, since
    /// the game itself is all in the record. `seed` serves where it has no dice.
    pub fn read(text: &str, seed: u64) -> Result<Self, RecordError> {
        let record = Record::from_json(text)?;
        let json = Object::of(text);
        let is_set = |key| json.at(key).parse() == Some(true);
        let stored = json.at("looks").items().unwrap_or_default();
        let look = |seat: Seat| stored.get(seat.index()).and_then(|look| look.parse());
        let looks = record.setup().seats().map(|seat| Look::read(&look(seat).unwrap_or_default()));
        Ok(Self {
            dice: Dice::read(&json.at("dice").parse().unwrap_or_default(), seed),
            looks: Look::with_distinct_colours(looks),
            feast_is_due: is_set("feast_is_due") && record.position().is_over(),
            table_has_changed: is_set("table_has_changed"),
            is_seated: is_set("is_seated"),
            record,
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key of a save is a string")
    }

    /// The ready board that gives this game's things for its seed. It is not stored, so it holds
    /// for a link as for a save.
    pub fn ready_board(&self) -> Option<ReadyBoard> {
        let surprises = self.record.setup().surprises();
        ReadyBoard::ALL.iter().copied().find(|board| board.lay_out(self.dice.seed()) == surprises)
    }

    /// A new game at the same table, with the first move passed on. A ready board is laid out afresh.
    pub fn rematch(&self, seed: u64) -> Result<Self, SetupError> {
        let setup = *self.record.setup();
        let setup = self.ready_board().map_or(setup, |board| on_board(setup, board.lay_out(seed)));
        let record = Record::new(setup.with_first(setup.after(setup.first()).index())?);
        let record = record.with_players(&self.players())?;
        Ok(Self {
            is_seated: self.is_seated,
            ..Self::new(record, Dice::new(seed), self.looks.clone())
        })
    }

    #[must_use]
    pub fn without_names(mut self) -> Self {
        self.looks.iter_mut().for_each(|look| look.rename(""));
        self
    }

    /// Whether it has ended, and its winner has been shown.
    pub fn is_finished(&self) -> bool {
        self.record.position().is_over() && !self.feast_is_due
    }

    /// The game as another device should get it.
    #[must_use]
    pub fn exported(mut self) -> Self {
        self.looks.iter_mut().for_each(|look| look.child = None);
        Self::new(self.record, self.dice, self.looks)
    }

    /// Whether the two are one game, at any two moments of it.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.dice.seed == other.dice.seed && self.record.setup() == other.record.setup()
    }

    pub fn children(&self) -> impl Iterator<Item = ChildId> {
        self.looks.iter().filter_map(|look| look.child)
    }

    /// Who sits in each seat.
    pub fn players(&self) -> Vec<Player> {
        self.record.setup().seats().map(|seat| self.record.player(seat)).collect()
    }

    pub fn look(&self, seat: Seat) -> &Look {
        &self.looks[seat.index()]
    }
}

/// The same table with these things on the ring, and a team's target to suit them.
pub fn on_board(setup: Setup, surprises: Surprises) -> Setup {
    let (setup, mut rules) = (setup.with_surprises(surprises), setup.rules());
    if let Goal::Team { target } = &mut rules.goal {
        *target = carrot_bots::team_target(&setup);
    }
    setup.with_rules(rules)
}
