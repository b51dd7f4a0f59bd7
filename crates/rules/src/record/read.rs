//! From JSON to a record, naming whatever is wrong on the way.

use std::num::NonZeroU32;

use super::Record;
use crate::file::{Cause, Field, Kind, MAX_RECORD_BYTES, Object, RecordError};
use crate::{Goal, HouseRules, Move, Player, Setup, Surprises, Turn, WordRule};

pub(super) fn record(text: &str) -> Result<Record, RecordError> {
    let root = Object::root(text, Kind::Game, MAX_RECORD_BYTES)?;
    let mut record = start(&root)?;
    for field in root.require("turns")?.list(Ok)? {
        next_turn(&mut record, |record| Ok(record.play(turn(field)?).map(drop)?))?;
    }
    if let Some(field) = root.get("rolled")? {
        next_turn(&mut record, |record| Ok(record.roll(field.roll()?)?))?;
    }
    Ok(record)
}

/// Does something in the record's next turn, and adds that turn's number to a failure.
fn next_turn(
    record: &mut Record,
    act: impl FnOnce(&mut Record) -> Result<(), Cause>,
) -> Result<(), RecordError> {
    act(record)
        .map_err(|cause| RecordError { turn: Some(record.turns().len() + 1), ..cause.into() })
}

fn start(root: &Object) -> Result<Record, Cause> {
    let mut setup = Setup::new(root.require("players")?.number()?)?;
    if let Some(first) = root.get("first")? {
        setup = setup.with_first(first.number()?)?;
    }
    if let Some(rules) = root.get("rules")? {
        let rules = rules.object()?;
        setup = setup.with_rules(house_rules(&rules)?);
        setup = setup.with_surprises(Surprises::read_in(root, &rules)?);
        if let Some(bunnies) = rules.get("bunnies")? {
            setup = setup.with_bunnies(&bunnies.list(Field::number)?)?;
        }
    }
    let record = Record::new(setup);
    let Some(seats) = root.get("seats")? else {
        return Ok(record);
    };
    let words: Vec<_> = Player::ALL.iter().map(|&player| (player.word(), player)).collect();
    Ok(record.with_players(&seats.list(|seat| seat.word(&words))?)?)
}

fn house_rules(object: &Object) -> Result<HouseRules, Cause> {
    let mut rules = HouseRules::default();
    for rule in WordRule::ALL {
        if let Some(field) = object.get(rule.key())? {
            rules = field.word(&rule.options(rules).collect::<Vec<_>>())?;
        }
    }
    if let Some(goal) = object.get("goal")?
        && goal.word(&[("race", false), ("team", true)])?
    {
        let target = object.require("target")?.number_as("a number from 1", NonZeroU32::new)?;
        rules.goal = Goal::Team { target };
    }
    Ok(rules)
}

fn turn(field: Field) -> Result<Turn, Cause> {
    let turn = field.named("a turn").object()?;
    let roll = turn.require("roll")?.roll()?;
    let hide = turn.get("hide")?.map(Field::flag).transpose()?.unwrap_or(false);
    let mv = match (turn.get("from")?.map(Field::place).transpose()?, hide) {
        (Some(from), false) => Move::Run(from),
        (Some(from), true) => Move::Hide(from),
        (None, false) => Move::Pass,
        (None, true) => return Err(Cause::Missing("from")),
    };
    Ok(Turn { roll, mv })
}
