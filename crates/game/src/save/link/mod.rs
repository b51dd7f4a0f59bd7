//! A game as the fragment of a link: `cv1-`, a length, a checksum, and one long number.
//!
//! All three are in base 62, because letters and digits survive being pasted into a message.
//! The number holds the game's fields, lowest first, each in a radix of its own; a move is its
//! index among the legal ones. A field added at the end reads as 0 from an older link, and an
//! older release sees that something is left over. Names are never included.
//!
//! A game with surprises starts with `cv2-`, and has their cells after its goal.

mod number;
mod spelling;
#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

use carrot_rules::{
    CELLS, Goal, HouseRules, Place, Player, Record, Roll, Setup, Spring, Surprises, WordRule,
};

use super::{Colour, Dice, Look, Save};
use number::Number;
pub use spelling::LinkError;
use spelling::{PLAIN, WITH_SURPRISES};

/// The radix of a count or a choice of word, with room for values yet to come.
const SMALL: u64 = 8;
const HALF_SEED: u64 = 1 << 32;
/// A roll, or 0 for the end of a list of them.
const ROLL: u64 = Roll::ALL.len() as u64 + 1;
/// A cell, or 0 for the end of a list of them.
const CELL: u64 = CELLS as u64 + 1;

pub fn write(save: &Save) -> String {
    spelling::write(version(save), &Number::of(fields(save)))
}

fn version(save: &Save) -> u32 {
    if save.record.setup().surprises().is_empty() { PLAIN } else { WITH_SURPRISES }
}

/// `None` if the fragment is not meant as a game at all.
pub fn read(fragment: &str) -> Option<Result<Save, LinkError>> {
    Some(spelling::read(fragment)?.and_then(|(version, mut number)| {
        // The checksum holds, so what makes no sense was written by a later release.
        game(version, &mut number).filter(|_| number.0.is_empty()).ok_or(LinkError::Newer)
    }))
}

/// The game as values with their radixes, in the order that [`game`] reads them.
fn fields(Save { record, dice, looks, .. }: &Save) -> Vec<(u64, u64)> {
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
    let surprises = setup.surprises();
    if !surprises.is_empty() {
        let ends = surprises.springs().flat_map(|spring| [spring.from, spring.to]);
        let cells = surprises.treats().chain([Place::WARREN]).chain(ends).chain([Place::WARREN]);
        fields.extend(cells.map(|cell| (cell.number().into(), CELL)));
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

fn game(version: u32, number: &mut Number) -> Option<Save> {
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
    let setup = if version == PLAIN { setup } else { setup.with_surprises(surprises(number)?) };
    let (mut bunnies, mut players, mut looks) = (Vec::new(), Vec::new(), Vec::new());
    for _ in setup.seats() {
        bunnies.push(number.small());
        players.push(*Player::ALL.get(number.small())?);
        let colour = Colour::ALL.get(number.small()).copied().unwrap_or_default();
        looks.push(Look { help: number.pop(2) == 1, ..Look::new(colour) });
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
    Some(Save::new(record, dice, Look::with_distinct_colours(looks)))
}

fn surprises(number: &mut Number) -> Option<Surprises> {
    let mut surprises = Surprises::default();
    while let Some(cell) = number.cell() {
        surprises = surprises.with_treat(cell).ok()?;
    }
    while let Some(from) = number.cell() {
        surprises = surprises.with_spring(Spring { from, to: number.cell()? }).ok()?;
    }
    Some(surprises)
}

impl Number {
    fn small(&mut self) -> usize {
        self.pop(SMALL) as usize
    }

    fn cell(&mut self) -> Option<Place> {
        Place::new(self.pop(CELL) as u8).filter(|&place| place != Place::WARREN)
    }

    fn roll(&mut self) -> Option<Roll> {
        Roll::ALL.get((self.pop(ROLL) as usize).checked_sub(1)?).copied()
    }
}
