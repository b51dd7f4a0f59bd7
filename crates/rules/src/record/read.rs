//! From JSON to a record, naming whatever is wrong on the way.

use std::num::NonZeroU32;

use carrot_json::Json;

use super::{Cause, Record, RecordError, VERSION};
use crate::{Goal, HouseRules, Move, Place, Player, Roll, Setup, Turn, WordRule};

pub(super) fn record(json: &Json) -> Result<Record, RecordError> {
    let root = Field { key: "a record", value: json };
    let mut record = start(root)?;
    for field in root.require("turns")?.list()? {
        let field = Field { key: "a turn", ..field };
        next_turn(&mut record, |record| Ok(record.play(turn(field)?).map(drop)?))?;
    }
    if let Some(field) = root.get("rolled")? {
        next_turn(&mut record, |record| Ok(record.roll(roll(field)?)?))?;
    }
    Ok(record)
}

/// Does something in the record's next turn, and lays a failure at that turn's door.
fn next_turn(
    record: &mut Record,
    act: impl FnOnce(&mut Record) -> Result<(), Cause>,
) -> Result<(), RecordError> {
    act(record).map_err(|cause| RecordError { turn: Some(record.turns().len() + 1), cause })
}

fn start(root: Field) -> Result<Record, Cause> {
    let version = root.require("version")?;
    match version.number()? {
        0 => return Err(version.invalid("a number from 1")),
        1..=VERSION => {}
        newer => return Err(Cause::Newer(newer)),
    }
    let mut setup = Setup::new(root.require("players")?.number()?)?;
    if let Some(first) = root.get("first")? {
        setup = setup.with_first(first.number()?)?;
    }
    if let Some(rules) = root.get("rules")? {
        setup = setup.with_rules(house_rules(rules)?);
        if let Some(bunnies) = rules.get("bunnies")? {
            let counts: Result<Vec<_>, _> = bunnies.list()?.map(Field::number).collect();
            setup = setup.with_bunnies(&counts?)?;
        }
    }
    let record = Record::new(setup);
    let Some(seats) = root.get("seats")? else {
        return Ok(record);
    };
    let words: Vec<_> = Player::ALL.iter().map(|&player| (player.word(), player)).collect();
    let players: Result<Vec<_>, _> = seats.list()?.map(|seat| seat.word(&words)).collect();
    Ok(record.with_players(&players?)?)
}

fn house_rules(field: Field) -> Result<HouseRules, Cause> {
    let mut rules = HouseRules::default();
    for rule in WordRule::ALL {
        if let Some(field) = field.get(rule.key())? {
            rules = field.word(&rule.options(rules).collect::<Vec<_>>())?;
        }
    }
    if let Some(goal) = field.get("goal")?
        && goal.word(&[("race", false), ("team", true)])?
    {
        let target = field.require("target")?;
        let number = target.value.whole().and_then(|number| u32::try_from(number).ok());
        let target =
            number.and_then(NonZeroU32::new).ok_or_else(|| target.invalid("a number from 1"))?;
        rules.goal = Goal::Team { target };
    }
    Ok(rules)
}

fn turn(field: Field) -> Result<Turn, Cause> {
    let roll = roll(field.require("roll")?)?;
    let hide = field.get("hide")?.map(Field::flag).transpose()?.unwrap_or(false);
    let mv = match (field.get("from")?.map(place).transpose()?, hide) {
        (Some(from), false) => Move::Run(from),
        (Some(from), true) => Move::Hide(from),
        (None, false) => Move::Pass,
        (None, true) => return Err(Cause::Missing("from")),
    };
    Ok(Turn { roll, mv })
}

fn roll(field: Field) -> Result<Roll, Cause> {
    let shows = |roll: &Roll| match roll {
        Roll::Fox => field.is_word("fox"),
        number => field.value.whole() == Some(number.steps().into()),
    };
    Roll::ALL
        .into_iter()
        .find(shows)
        .ok_or_else(|| field.invalid("a face of the die: 2, 3, 4, 5 or \"fox\""))
}

fn place(field: Field) -> Result<Place, Cause> {
    let number = field.value.whole().and_then(|number| u8::try_from(number).ok());
    number.and_then(Place::new).ok_or_else(|| field.invalid("a place from 0 to 20"))
}

/// A value, with the key to blame if it is wrong.
#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'static str,
    value: &'a Json,
}

impl Field<'_> {
    /// A key of this object. `null` counts as absent.
    fn get(self, key: &'static str) -> Result<Option<Self>, Cause> {
        let Json::Object(_) = self.value else {
            return Err(self.invalid("an object"));
        };
        let value = self.value.get(key);
        Ok((!matches!(value, Json::Null)).then_some(Self { key, value }))
    }

    fn require(self, key: &'static str) -> Result<Self, Cause> {
        self.get(key)?.ok_or(Cause::Missing(key))
    }

    fn list(self) -> Result<impl Iterator<Item = Self>, Cause> {
        let list = self.value.list().ok_or_else(|| self.invalid("a list"))?;
        Ok(list.iter().map(move |value| Self { value, ..self }))
    }

    fn number(self) -> Result<usize, Cause> {
        self.value.whole().ok_or_else(|| self.invalid("a whole number"))
    }

    fn flag(self) -> Result<bool, Cause> {
        self.value.flag().ok_or_else(|| self.invalid("true or false"))
    }

    fn is_word(self, word: &str) -> bool {
        self.value.text().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, Cause> {
        let found = words.iter().find(|(word, _)| self.is_word(word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|&(word, _)| word).collect();
            self.invalid(&format!("\"{}\"", words.join("\" or \"")))
        })
    }

    fn invalid(self, expected: &str) -> Cause {
        const SHOWN: usize = 40;
        let mut found = self.value.to_string();
        if let Some((cut, _)) = found.char_indices().nth(SHOWN) {
            found.truncate(cut);
            found.push('…');
        }
        Cause::Invalid { key: self.key, expected: expected.to_owned(), found }
    }
}
