//! From a record, a turn or a position to JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Extras, Record, VERSION};
use crate::{
    Bunnies, Burrow, Carrots, Goal, Move, Place, Position, Roll, Seat, Setup, Temper, Turn,
};

/// The top-level keys that belong to the format.
pub(super) const KEYS: [&str; 7] = [
    "version", "players", "first", "rules", "seats", "turns", "rolled",
];

pub(super) fn record(record: &Record, extras: &Extras) -> String {
    // Writing to a string fails only for a key that is not text, and all of these are.
    serde_json::to_string(&WithExtras(record, extras)).unwrap_or_default()
}

struct WithExtras<'a>(&'a Record, &'a Extras);

impl Serialize for WithExtras<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(record, extras) = self;
        let setup = record.setup();
        let seats: Vec<_> = setup
            .seats()
            .map(|seat| record.player(seat).word())
            .collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("version", &VERSION)?;
        map.serialize_entry("players", &setup.players())?;
        map.serialize_entry("first", &setup.first().index())?;
        map.serialize_entry("rules", &Rules(setup))?;
        map.serialize_entry("seats", &seats)?;
        map.serialize_entry("turns", record.turns())?;
        if let Some(roll) = record.rolled() {
            map.serialize_entry("rolled", &roll)?;
        }
        for (key, value) in extras
            .iter()
            .filter(|(key, _)| !KEYS.contains(&key.as_str()))
        {
            map.serialize_entry(key.as_str(), value)?;
        }
        map.end()
    }
}

struct Rules<'a>(&'a Setup);

impl Serialize for Rules<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(setup) = self;
        let rules = setup.rules();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("carrots", word(Carrots::WORDS, rules.carrots))?;
        map.serialize_entry("fox", word(Temper::WORDS, rules.fox))?;
        match rules.goal {
            Goal::Race => map.serialize_entry("goal", "race")?,
            Goal::Team { target } => {
                map.serialize_entry("goal", "team")?;
                map.serialize_entry("target", &target)?;
            }
        }
        let bunnies: Vec<_> = setup.seats().map(|seat| setup.bunnies(seat)).collect();
        if bunnies.iter().any(|&count| count != setup.usual_bunnies()) {
            map.serialize_entry("bunnies", &bunnies)?;
        }
        map.end()
    }
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words
        .iter()
        .find(|(_, candidate)| *candidate == value)
        .map_or("", |(word, _)| word)
}

impl Serialize for Roll {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Fox => serializer.serialize_str("fox"),
            number => serializer.serialize_u8(number.steps()),
        }
    }
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("roll", &self.roll)?;
        if let Some(from) = self.mv.from() {
            map.serialize_entry("from", &from.number())?;
        }
        if let Move::Hide(_) = self.mv {
            map.serialize_entry("hide", &true)?;
        }
        map.end()
    }
}

impl Serialize for Bunnies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(
            "bunnies",
            &self.in_play().map(Place::number).collect::<Vec<_>>(),
        )?;
        map.serialize_entry("hidden", &Burrow::ALL.map(|burrow| self.hidden(burrow)))?;
        map.serialize_entry("valley", &self.valley())?;
        map.serialize_entry("caught", &self.caught())?;
        map.serialize_entry("carrots", &self.carrots())?;
        map.end()
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let winners = self
            .winners()
            .map(|seats| seats.map(Seat::index).collect::<Vec<_>>());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("fox", &self.fox.number())?;
        map.serialize_entry("turn", &self.turn.map(Seat::index))?;
        map.serialize_entry("burrows", &self.burrows)?;
        map.serialize_entry("players", &self.bunnies[..self.setup.players()])?;
        map.serialize_entry("winners", &winners)?;
        map.end()
    }
}
