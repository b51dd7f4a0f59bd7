//! The JSON forms of a record, a turn and a position.

use std::num::NonZeroU32;
use std::ops::Not;

use serde::{Serialize, Serializer};

use super::Record;
use crate::file::RollJson;
use crate::{
    Bunnies, Burrow, Goal, HouseRules, Move, Place, Position, Seat, Setup, Surprises, Turn,
    WordRule,
};

#[derive(Serialize)]
struct RecordJson<'a> {
    version: usize,
    players: usize,
    first: usize,
    rules: RulesJson,
    seats: Vec<&'static str>,
    turns: &'a [Turn],
    #[serde(skip_serializing_if = "Option::is_none")]
    rolled: Option<RollJson>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let setup = self.setup();
        RecordJson {
            version: setup.surprises().version(),
            players: setup.players(),
            first: setup.first().index(),
            rules: setup.into(),
            seats: setup.seats().map(|seat| self.player(seat).word()).collect(),
            turns: self.turns(),
            rolled: self.rolled().map(RollJson::from),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct RulesJson {
    #[serde(flatten, serialize_with = "word_rules")]
    words: HouseRules,
    goal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<NonZeroU32>,
    /// Absent if every seat has the usual number.
    #[serde(skip_serializing_if = "Option::is_none")]
    bunnies: Option<Vec<u8>>,
    #[serde(flatten)]
    surprises: Surprises,
}

impl From<&Setup> for RulesJson {
    fn from(setup: &Setup) -> Self {
        let (goal, target) = match setup.rules().goal {
            Goal::Race => ("race", None),
            Goal::Team { target } => ("team", Some(target)),
        };
        let bunnies: Vec<u8> = setup.seats().map(|seat| setup.bunnies(seat)).collect();
        let is_unusual = bunnies.iter().any(|&count| count != setup.usual_bunnies());
        Self {
            words: setup.rules(),
            goal,
            target,
            bunnies: is_unusual.then_some(bunnies),
            surprises: setup.surprises(),
        }
    }
}

fn word_rules<S: Serializer>(rules: &HouseRules, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(WordRule::ALL.iter().map(|rule| (rule.key(), rule.word(*rules))))
}

#[derive(Serialize)]
struct TurnJson {
    roll: RollJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<u8>,
    #[serde(skip_serializing_if = "Not::not")]
    hide: bool,
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TurnJson {
            roll: self.roll.into(),
            from: self.mv.from().map(Place::number),
            hide: matches!(self.mv, Move::Hide(_)),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct PositionJson {
    fox: u8,
    turn: Option<usize>,
    burrows: [u8; 4],
    /// Absent if the game began on a bare ring.
    #[serde(skip_serializing_if = "Option::is_none")]
    treats: Option<Vec<u8>>,
    players: Vec<BunniesJson>,
    winners: Option<Vec<usize>>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionJson {
            fox: self.fox().number(),
            turn: self.turn().map(Seat::index),
            burrows: self.burrows,
            treats: (!self.setup().surprises().is_empty())
                .then(|| self.surprises().treats().map(Place::number).collect()),
            players: self.setup().seats().map(|seat| self.bunnies(seat).into()).collect(),
            winners: self.winners().map(|seats| seats.map(Seat::index).collect()),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct BunniesJson {
    bunnies: Vec<u8>,
    hidden: [u8; 4],
    valley: u8,
    caught: u8,
    carrots: u8,
}

impl From<&Bunnies> for BunniesJson {
    fn from(bunnies: &Bunnies) -> Self {
        Self {
            bunnies: bunnies.in_play().map(Place::number).collect(),
            hidden: Burrow::ALL.map(|burrow| bunnies.hidden(burrow)),
            valley: bunnies.valley(),
            caught: bunnies.caught(),
            carrots: bunnies.carrots(),
        }
    }
}
