//! A game as it is stored and carried: its record, with the dice and the seats' looks.

mod dice;
pub mod link;
mod look;

pub use dice::Dice;
pub use look::{Colour, Look};

use carrot_json::Json;
use carrot_rules::{MAX_RECORD_BYTES, Player, Record, RecordError, Seat, SetupError};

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
        let record = Record::from_bytes(bytes).map_err(Refusal::Record)?;
        let json = Json::read(bytes, MAX_RECORD_BYTES).unwrap_or_default();
        let looks = Look::for_seats(record.setup().players(), |seat| {
            let look = json.get("looks").at(seat);
            let colour = look.get("colour").text().and_then(Colour::from_word);
            (colour, look.get("name").text().unwrap_or(""), look.get("help").flag().unwrap_or(true))
        });
        Ok(Self { record, dice: Dice::from_json(json.get("dice"), seed), looks })
    }

    pub fn to_json(&self) -> String {
        let record = self.record.to_json();
        let keys = record.strip_suffix('}').unwrap_or(&record);
        let looks: Json = self.looks.iter().map(Look::to_json).collect();
        format!(r#"{keys},"dice":{},"looks":{looks}}}"#, self.dice.to_json())
    }

    /// A new game at the same table, with the first move passed on.
    pub fn rematch(&self, seed: u64) -> Result<Self, SetupError> {
        let setup = self.record.setup();
        let players: Vec<Player> = setup.seats().map(|seat| self.record.player(seat)).collect();
        let record = Record::new(setup.with_first(setup.after(setup.first()).index())?)
            .with_players(&players)?;
        Ok(Self { record, dice: Dice::new(seed), looks: self.looks.clone() })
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
