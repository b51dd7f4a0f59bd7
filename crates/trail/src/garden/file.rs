//! Reading one entry of a stored garden. `docs/formats.md` describes the format.

use carrot_rules::Cause;
use carrot_rules::reading::Field;

use super::{Entry, Growth, Position, Thing};

const GROWTHS: [(&str, Growth); 3] =
    [("sown", Growth::Sown), ("ripe", Growth::Ripe), ("loose", Growth::Loose)];

pub fn entry(field: Field) -> Result<Entry, Cause> {
    let object = field.object()?;
    let change = object.get("change")?.map(|it| it.number_as("a whole number", Some));
    Ok(Entry {
        change: change.transpose()?.unwrap_or_default(),
        at: object.get("at")?.map(position).transpose()?.flatten(),
        on: object.get("on")?.map(Field::text).transpose()?.and_then(|name| thing(&name)),
        growth: object.get("growth")?.map(|it| it.word(&GROWTHS)).transpose()?,
    })
}

/// `None`, which is the thing's first place, if the list is too short.
fn position(field: Field) -> Result<Option<Position>, Cause> {
    let numbers = field.list(Field::nearest_integer)?;
    Ok(numbers.first_chunk().map(|&[across, down]| Position::new(across, down)))
}

fn thing(name: &str) -> Option<Thing> {
    Thing::all().into_iter().find(|thing| thing.name().eq_ignore_ascii_case(name.trim_ascii()))
}
