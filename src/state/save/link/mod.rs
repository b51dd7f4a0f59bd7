//! A game as the fragment of a link: `cv1-`, a length, a checksum, and one long number.
//!
//! All three are in base 62, because letters and digits survive being pasted into a message.
//! The number holds the game's fields, lowest first, each in a radix of its own; a move is its
//! index among the legal ones. A field added at the end reads as 0 from an older link, and an
//! older release sees that something is left over. Names are never included.

mod number;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

use carrot_rules::{Goal, HouseRules, Player, Record, Roll, Setup, WordRule};

use super::{Colour, Dice, Look, Refusal, Save};
use number::Number;

const MARK: &str = "cv";
const VERSION: &str = "1";
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
const LENGTH_DIGITS: usize = 2;
const CHECK_DIGITS: usize = 4;
/// The radix of a count or a choice of word, with room for values yet to come.
const SMALL: u64 = 8;
const HALF_SEED: u64 = 1 << 32;
/// A roll, or 0 for the end of a list of them.
const ROLL: u64 = Roll::ALL.len() as u64 + 1;

pub fn write(save: &Save) -> String {
    spell(fields(save))
}

fn spell(fields: Vec<(u64, u64)>) -> String {
    let mut number = Number::default();
    for (value, radix) in fields.into_iter().rev() {
        number.push(value, radix);
    }
    let head =
        fixed(number.0.len() as u64, LENGTH_DIGITS).chain(fixed(checksum(&number.0), CHECK_DIGITS));
    let digits: String = head
        .chain(number.0.iter().copied())
        .map(|digit| char::from(DIGITS[usize::from(digit)]))
        .collect();
    format!("{MARK}{VERSION}-{digits}")
}

/// `None` if the fragment is not meant as a game at all.
pub fn read(fragment: &str) -> Option<Result<Save, Refusal>> {
    let rest = fragment.strip_prefix(MARK)?;
    Some(match rest.split_once('-') {
        Some((VERSION, text)) => checked(text).and_then(|mut number| {
            // The checksum holds, so what makes no sense was written by a later release.
            game(&mut number).filter(|_| number.0.is_empty()).ok_or(Refusal::LinkNewer)
        }),
        Some((version, _)) if version.parse::<u32>().is_ok_and(|version| version > 1) => {
            Err(Refusal::LinkNewer)
        }
        None if VERSION.starts_with(rest) => Err(Refusal::LinkCut),
        _ => Err(Refusal::LinkMangled),
    })
}

/// The number in a link's text. A full stop or bracket that a message has added is let pass.
fn checked(text: &str) -> Result<Number, Refusal> {
    let text = text.trim_end_matches(|character: char| character.is_ascii_punctuation());
    let digits = text
        .bytes()
        .map(|byte| DIGITS.iter().position(|&digit| digit == byte).map(|digit| digit as u8));
    let digits = digits.collect::<Option<Vec<u8>>>().ok_or(Refusal::LinkMangled)?;
    let (head, body) =
        digits.split_at_checked(LENGTH_DIGITS + CHECK_DIGITS).ok_or(Refusal::LinkCut)?;
    let (length, check) = head.split_at(LENGTH_DIGITS);
    let value = |digits: &[u8]| {
        digits.iter().rev().fold(0, |value, &digit| value * BASE + u64::from(digit))
    };
    match (value(check) == checksum(body), value(length).cmp(&(body.len() as u64))) {
        (true, std::cmp::Ordering::Equal) => Ok(Number(body.to_vec())),
        (false, std::cmp::Ordering::Greater) => Err(Refusal::LinkCut),
        _ => Err(Refusal::LinkMangled),
    }
}

/// The game as values with their radixes, in the order that [`game`] reads them.
fn fields(Save { record, dice, looks }: &Save) -> Vec<(u64, u64)> {
    let (setup, rules) = (record.setup(), record.setup().rules());
    let small = |value: Option<usize>| (value.unwrap_or(0) as u64, SMALL);
    let roll = |roll: Option<Roll>| (roll.map_or(0, |roll| roll as u64 + 1), ROLL);
    let mut fields = vec![
        small(Some(setup.players())),
        small(Some(setup.first().index())),
        small(Some(WordRule::ALL.len())),
    ];
    for rule in WordRule::ALL {
        fields.push(small(rule.options(rules).position(|option| option.1 == rules)));
    }
    match rules.goal {
        Goal::Team { target } => fields.extend([(1, SMALL), (target.get().into(), HALF_SEED)]),
        _ => fields.push((0, SMALL)),
    }
    for (seat, look) in setup.seats().zip(looks) {
        fields.push(small(Some(setup.bunnies(seat).into())));
        fields.push(small(Player::ALL.iter().position(|&player| player == record.player(seat))));
        fields.extend([(look.colour as u64, SMALL), (look.help.into(), 2)]);
    }
    fields.extend([(dice.seed % HALF_SEED, HALF_SEED), (dice.seed / HALF_SEED, HALF_SEED)]);
    let mut position = *record.rewound(0).position();
    for &turn in record.turns() {
        let legal = position.turns(turn.roll);
        let index = legal.clone().position(|legal| legal == turn).unwrap_or(0);
        fields.extend([roll(Some(turn.roll)), (index as u64, legal.count() as u64)]);
        position = position.play(turn).unwrap_or(position);
    }
    fields.extend([roll(None), roll(record.rolled())]);
    fields.extend(dice.kept.iter().copied().map(Some).chain([None]).map(roll));
    fields
}

fn game(number: &mut Number) -> Option<Save> {
    let setup = Setup::new(number.small()).ok()?.with_first(number.small()).ok()?;
    let mut rules = HouseRules::default();
    for rule in WordRule::ALL.get(..number.small())? {
        rules = rule.options(rules).nth(number.small())?.1;
    }
    rules.goal = match number.small() {
        0 => Goal::Race,
        1 => Goal::Team { target: NonZeroU32::new(number.pop(HALF_SEED) as u32)? },
        _ => return None,
    };
    let (mut bunnies, mut players, mut wishes) = (Vec::new(), Vec::new(), Vec::new());
    for _ in setup.seats() {
        bunnies.push(number.small());
        players.push(*Player::ALL.get(number.small())?);
        wishes.push((Colour::ALL.get(number.small()).copied(), "", number.pop(2) == 1));
    }
    let mut record = Record::new(setup.with_rules(rules).with_bunnies(&bunnies).ok()?)
        .with_players(&players)
        .ok()?;
    let mut dice = Dice::new(number.pop(HALF_SEED) + number.pop(HALF_SEED) * HALF_SEED);
    while let Some(roll) = number.roll() {
        let mut legal = record.position().turns(roll);
        let index = number.pop(legal.clone().count().max(1) as u64);
        record.play(legal.nth(index as usize)?).ok()?;
    }
    if let Some(roll) = number.roll() {
        record.roll(roll).ok()?;
    }
    dice.keep(std::iter::from_fn(|| number.roll()));
    Some(Save { record, dice, looks: Look::for_seats(wishes.len(), |seat| wishes[seat]) })
}

/// A remainder by a prime: it changes whenever one digit does, or two neighbours swap.
fn checksum(digits: &[u8]) -> u64 {
    const PRIME: u64 = 14_776_331;
    digits.iter().fold(1, |sum, &digit| (sum * 1009 + u64::from(digit)) % PRIME)
}

fn fixed(value: u64, digits: usize) -> impl Iterator<Item = u8> {
    (0..digits as u32).map(move |digit| (value / BASE.pow(digit) % BASE) as u8)
}

impl Number {
    fn small(&mut self) -> usize {
        self.pop(SMALL) as usize
    }

    fn roll(&mut self) -> Option<Roll> {
        Roll::ALL.get((self.pop(ROLL) as usize).checked_sub(1)?).copied()
    }
}
