//! From a record, a turn or a position to JSON.

use carrot_json::Json;
use serde::{Serialize, Serializer};

use super::{Record, VERSION};
use crate::{Bunnies, Burrow, Goal, Move, Place, Position, Roll, Seat, Setup, Turn, WordRule};

pub(super) fn record(record: &Record) -> Json {
    let setup = record.setup();
    let mut json = Json::object([
        ("version", VERSION.into()),
        ("players", setup.players().into()),
        ("first", setup.first().index().into()),
        ("rules", rules(setup)),
        ("seats", setup.seats().map(|seat| record.player(seat).word()).collect()),
        ("turns", record.turns().iter().copied().map(turn).collect()),
    ]);
    if let Some(rolled) = record.rolled() {
        json.set("rolled", roll(rolled));
    }
    json
}

fn rules(setup: &Setup) -> Json {
    let rules = setup.rules();
    let mut json = Json::Null;
    for rule in WordRule::ALL {
        json.set(rule.key(), rule.word(rules).into());
    }
    match rules.goal {
        Goal::Race => json.set("goal", "race".into()),
        Goal::Team { target } => {
            json.set("goal", "team".into());
            json.set("target", (target.get() as usize).into());
        }
    }
    let bunnies = setup.seats().map(|seat| setup.bunnies(seat));
    if bunnies.clone().any(|count| count != setup.usual_bunnies()) {
        json.set("bunnies", bunnies.collect());
    }
    json
}

fn roll(roll: Roll) -> Json {
    if roll == Roll::Fox { "fox".into() } else { roll.steps().into() }
}

fn turn(turn: Turn) -> Json {
    let mut json = Json::object([("roll", roll(turn.roll))]);
    if let Some(from) = turn.mv.from() {
        json.set("from", from.number().into());
    }
    if let Move::Hide(_) = turn.mv {
        json.set("hide", true.into());
    }
    json
}

fn position(position: &Position) -> Json {
    Json::object([
        ("fox", position.fox().number().into()),
        ("turn", position.turn().map_or(Json::Null, |seat| seat.index().into())),
        ("burrows", position.burrows.into_iter().collect()),
        ("players", position.setup().seats().map(|seat| bunnies(position.bunnies(seat))).collect()),
        (
            "winners",
            position.winners().map_or(Json::Null, |seats| seats.map(Seat::index).collect()),
        ),
    ])
}

fn bunnies(bunnies: &Bunnies) -> Json {
    Json::object([
        ("bunnies", bunnies.in_play().map(Place::number).collect()),
        ("hidden", Burrow::ALL.into_iter().map(|burrow| bunnies.hidden(burrow)).collect()),
        ("valley", bunnies.valley().into()),
        ("caught", bunnies.caught().into()),
        ("carrots", bunnies.carrots().into()),
    ])
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        turn(*self).serialize(serializer)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        position(self).serialize(serializer)
    }
}
