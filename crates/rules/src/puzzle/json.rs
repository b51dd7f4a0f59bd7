//! A puzzle as a file.

use serde::{Serialize, Serializer};

use super::Puzzle;
use crate::file::{Cause, Field, Kind, MAX_RECORD_BYTES, Object, RecordError, RollJson};
use crate::{Burrow, Fox, Place, Surprises};

impl Puzzle {
    /// Reads one puzzle, with the size limit and the errors of a record.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        Ok(read(&Object::root(text, Kind::Puzzle, MAX_RECORD_BYTES)?)?)
    }
}

fn read(root: &Object) -> Result<Puzzle, Cause> {
    let fox = root.require("fox")?.number_as("a place from 1 to 40", Fox::new)?;
    let bunnies = root.require("bunnies")?.list(|item| item.named("a bunny").place())?;
    let dice = root.require("dice")?.list(|item| item.named("a roll").roll())?;
    let mut puzzle = Puzzle::new(fox.number(), &bunnies, &dice)?;
    if let Some(friends) = root.get("friends")? {
        let cell =
            |item: Field| item.named("a friend").number_as("on a cell from 1 to 20", Place::new);
        puzzle = puzzle.with_friends(&friends.list(cell)?)?;
    }
    if let Some(burrows) = root.get("burrows")? {
        puzzle = empty_burrows(burrows)?.into_iter().fold(puzzle, Puzzle::with_empty);
    }
    Ok(puzzle.with_surprises(Surprises::read_in(root, root)?)?)
}

fn empty_burrows(field: Field) -> Result<Vec<Burrow>, Cause> {
    let carrots = field.list(Field::number)?;
    let pairs = || Burrow::ALL.into_iter().zip(carrots.iter().copied());
    let is_allowed =
        |(burrow, count): (Burrow, usize)| [0, burrow.carrots().into()].contains(&count);
    if carrots.len() != Burrow::ALL.len() || !pairs().all(is_allowed) {
        return Err(field.invalid("[1, 2, 3, 4], with 0 for any that is empty"));
    }
    Ok(pairs().filter(|&(_, count)| count == 0).map(|(burrow, _)| burrow).collect())
}

#[derive(Serialize)]
struct PuzzleJson {
    version: usize,
    fox: u8,
    bunnies: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    friends: Vec<u8>,
    /// Absent if all are full.
    #[serde(skip_serializing_if = "Option::is_none")]
    burrows: Option<[u8; 4]>,
    dice: Vec<RollJson>,
    #[serde(flatten)]
    surprises: Surprises,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let burrows = start.position.burrows;
        PuzzleJson {
            version: start.surprises().version(),
            fox: start.fox().number(),
            bunnies: start.bunnies().in_play().map(Place::number).collect(),
            friends: start.friends().in_play().map(Place::number).collect(),
            burrows: burrows.contains(&0).then_some(burrows),
            dice: start.dice().iter().copied().map(RollJson::from).collect(),
            surprises: start.surprises(),
        }
        .serialize(serializer)
    }
}
