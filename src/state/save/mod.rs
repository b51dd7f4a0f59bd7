//! A game as it is stored and carried: its record, with the dice and the seats' looks.

mod dice;
pub mod link;
mod look;

pub use dice::Dice;
pub use look::{Colour, Look};

use carrot_rules::{Extras, Player, Record, RecordError, Seat, SetupError};
use serde_json::Value;

use crate::text::{Language, Phrase};

/// Why a file, a link or a stored game cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Record(RecordError),
    LinkCut,
    LinkMangled,
    LinkNewer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub record: Record,
    pub dice: Dice,
    /// One for each seat.
    pub looks: Vec<Look>,
}

impl Save {
    /// Reads any record. What it lacks of the page's own keys, or has wrong, is made up:
    /// the game itself is all in the record. `seed` serves where it has no dice.
    pub fn read(bytes: &[u8], seed: u64) -> Result<Self, Refusal> {
        let (record, extras) = Record::from_bytes_with_extras(bytes).map_err(Refusal::Record)?;
        let extras = Value::Object(extras);
        let looks = Look::for_seats(record.setup().players(), |seat| {
            let look = &extras["looks"][seat];
            let colour = look["colour"].as_str().and_then(Colour::from_word);
            (
                colour,
                look["name"].as_str().unwrap_or(""),
                look["help"].as_bool().unwrap_or(true),
            )
        });
        Ok(Self {
            record,
            dice: Dice::from_json(&extras["dice"], seed),
            looks,
        })
    }

    pub fn to_json(&self) -> String {
        let mut extras = Extras::new();
        extras.insert("dice".into(), self.dice.to_json());
        extras.insert(
            "looks".into(),
            self.looks.iter().map(Look::to_json).collect(),
        );
        self.record.to_json_with_extras(&extras)
    }

    /// A new game at the same table, with the first move passed on.
    pub fn rematch(&self, seed: u64) -> Result<Self, SetupError> {
        let setup = self.record.setup();
        let players: Vec<Player> = setup.seats().map(|seat| self.record.player(seat)).collect();
        let record = Record::new(setup.with_first(setup.after(setup.first()).index())?)
            .with_players(&players)?;
        Ok(Self {
            record,
            dice: Dice::new(seed),
            looks: self.looks.clone(),
        })
    }

    pub fn look(&self, seat: Seat) -> &Look {
        &self.looks[seat.index()]
    }

    /// What a seat is called: the name that it was given, or else its colour and character.
    pub fn name(&self, seat: Seat, language: Language) -> String {
        let look = self.look(seat);
        look.name().map_or_else(
            || language.phrase(Phrase::Who(look.colour, self.record.player(seat))),
            String::from,
        )
    }
}

/// An object with these keys. Inserting one by one links less code than collecting does.
fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
    let mut object = Extras::new();
    for (key, value) in entries {
        object.insert(key.into(), value);
    }
    Value::Object(object)
}
