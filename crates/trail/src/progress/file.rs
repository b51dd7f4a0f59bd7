//! Progress as it is stored and carried. `docs/formats.md` describes the format.

use std::collections::BTreeMap;

use carrot_rules::reading::{Field, Kind, Object};
use carrot_rules::{Cause, Surprises};
use serde::Serialize;

use super::child::{Choice, Choices};
use super::own_board::OwnBoard;
use super::{Child, Colour, Medal, Profile, Progress, ProgressError, plain_name};
use crate::{Garden, Gift, Season, garden};

const MIB: usize = 1024 * 1024;

/// A larger file is refused. This is more than a browser stores, so whatever it saves will open.
pub const MAX_PROGRESS_BYTES: usize = 6 * MIB;

/// Files are added together up to this size, about 60,000 games, which leaves room in a browser's
/// storage for playing on.
pub const MAX_IMPORTED_BYTES: usize = 2 * MIB;

const MEDALS: [(&str, Medal); 3] =
    [("skipped", Medal::Skipped), ("safe", Medal::Safe), ("golden", Medal::Golden)];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    File,
    Storage,
}

#[derive(Serialize)]
struct ProgressJson<'a> {
    version: usize,
    playing: usize,
    children: &'a [Child],
}

impl Progress {
    /// Reads a file's text, by the rules that a record is read by.
    pub fn from_file(text: &str) -> Result<Self, ProgressError> {
        progress(text, Source::File)
    }

    /// Reads what the page has stored, whatever its size.
    pub fn from_storage(text: &str) -> Result<Self, ProgressError> {
        progress(text, Source::Storage)
    }

    /// The text for storage or for a file.
    pub fn to_json(&self) -> String {
        let (playing, children) = (self.playing().number, &self.children);
        let json = ProgressJson { version: Kind::Progress.version(), playing, children };
        serde_json::to_string(&json).expect("every key of progress is a string")
    }
}

fn progress(text: &str, source: Source) -> Result<Progress, ProgressError> {
    let limit = if source == Source::File { MAX_PROGRESS_BYTES } else { usize::MAX };
    let root = Object::root(text, Kind::Progress, limit).map_err(|error| error.cause)?;
    let fields = root.require("children")?.list(Ok)?;
    if fields.len() > Progress::MOST_CHILDREN {
        return Err(ProgressError::TooManyChildren(fields.len()));
    }
    let mut progress = Progress::default();
    for (number, field) in fields.into_iter().enumerate() {
        if let Some(field) = field.present() {
            progress.children[number] =
                child(field, number, source).map_err(|error| error.of_child(number))?;
        }
    }
    progress.playing = progress.id(count(&root, "playing")?).unwrap_or(progress.playing());
    Ok(progress)
}

fn child(field: Field, number: usize, source: Source) -> Result<Child, ProgressError> {
    let object = field.object()?;
    let choices = object.object("choices")?;
    let mut child = Child {
        cleared: count(&object, "cleared")?,
        medals: map(&object, "medals", source, |field| field.word(&MEDALS))?,
        carrots: map(&object, "carrots", source, number_that_fits)?,
        garden: Garden(map(&object, "garden", source, garden::entry)?),
        board: object.get("board")?.map(own_board).transpose()?,
        choices: Choices {
            changes: count(&choices, "changes")?,
            added: choices.get("added")?.map(Field::flag).transpose()?.unwrap_or(number > 0),
            season: choices.get("season")?.map(season).transpose()?,
            skill: count(&choices, "skill")?,
        },
        profile: profile(&object.object("profile")?)?,
    };
    // Version 1 has no garden, but names one worn thing and counts the gifts that she has seen.
    if let Some(worn) = choices.get("wears")? {
        child.garden.receive_worn(worn.text()?.trim_ascii().to_ascii_lowercase());
    }
    let seen = count::<usize>(&object, "seen")?.min(child.presents_earned());
    Gift::ALL.into_iter().take(seen).for_each(|gift| child.garden.receive(gift));
    // `added` is false in an empty place of the list. A child who has earned something is there.
    child.choices.added |= number > 0 && !child.is_new();
    Ok(child)
}

fn profile(object: &Object) -> Result<Profile, Cause> {
    let colours = Colour::ALL.map(|colour| (colour.word(), colour));
    Ok(Profile {
        changes: count(object, "changes")?,
        colour: object.get("colour")?.map(|field| field.word(&colours)).transpose()?,
        name: plain_name(&object.get("name")?.map(Field::text).transpose()?.unwrap_or_default()),
        little: object.get("little")?.map(Field::flag).transpose()?.unwrap_or_default(),
    })
}

fn own_board(field: Field) -> Result<OwnBoard, Cause> {
    let object = field.object()?;
    let surprises =
        Surprises::read(&object).map_err(|_| field.invalid("a board that the rules allow"))?;
    Ok(OwnBoard { changes: count(&object, "changes")?, surprises })
}

/// A map with its keys trimmed and in lower case.
fn map<T: Copy + Ord>(
    child: &Object,
    key: &'static str,
    source: Source,
    read: fn(Field) -> Result<T, Cause>,
) -> Result<BTreeMap<String, T>, ProgressError> {
    let (object, mut map) = (child.object(key)?, BTreeMap::new());
    let id = |name: &str| name.trim_ascii().to_ascii_lowercase();
    let mut repeated = None;
    for (name, field) in object.entries(key).filter(|(_, field)| field.present().is_some()) {
        let value = read(field).map_err(|cause| ProgressError::from(cause).of_entry(name))?;
        let best = map.entry(id(name)).or_insert(value);
        repeated = repeated.or((*best != value).then_some(name));
        *best = value.max(*best);
    }
    let mut nulls = object.entries(key).filter(|(_, field)| field.present().is_none());
    let denied = nulls.find(|(name, _)| map.contains_key(&id(name))).map(|(name, _)| name);
    // Storage may hold an id in two spellings, from a release that took them for two ids.
    match repeated.or(denied).filter(|_| source == Source::File) {
        Some(name) => Err(ProgressError::from(Cause::Repeated(key)).of_entry(name)),
        None => Ok(map),
    }
}

/// 0 if it is absent.
fn count<N: TryFrom<usize> + Default>(object: &Object, key: &'static str) -> Result<N, Cause> {
    Ok(object.get(key)?.map(number_that_fits).transpose()?.unwrap_or_default())
}

fn number_that_fits<N: TryFrom<usize>>(field: Field) -> Result<N, Cause> {
    field.number_as("a whole number", Some)
}

fn season(field: Field) -> Result<Choice<Season>, Cause> {
    let word = field.text()?.trim_ascii().to_ascii_lowercase();
    let known = Season::ALL.into_iter().find(|season| season.word() == word);
    Ok(known.map_or(Choice::Unknown(word), Choice::Known))
}
