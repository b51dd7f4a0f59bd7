//! Treats and springs as they are written: the keys `treats` and `springs` of format version 2.

use serde::{Serialize, Serializer};

use super::{Cause, Field, Object};
use crate::{Place, Spring, Surprises};

/// The first version of records and puzzles that has the keys.
const SINCE_VERSION: usize = 2;

impl Surprises {
    /// The surprises under the keys of `object`, whatever the version of its file.
    #[doc(hidden)]
    pub fn read(object: &Object) -> Result<Self, Cause> {
        let treats = object.get("treats")?.map(|list| list.list(|item| cell(item, "a treat")));
        let springs = object.get("springs")?.map(|list| list.list(spring));
        let treats = treats.transpose()?.unwrap_or_default();
        Ok(Self::new(&treats, &springs.transpose()?.unwrap_or_default())?)
    }

    /// The same, in a record or a puzzle. In version 1 they are unknown keys.
    pub(crate) fn read_in(root: &Object, object: &Object) -> Result<Self, Cause> {
        let has_keys = root.require("version")?.number()? >= SINCE_VERSION;
        if has_keys { Self::read(object) } else { Ok(Self::default()) }
    }

    /// The oldest version of a record or a puzzle that can hold these.
    pub(crate) fn version(&self) -> usize {
        if self.is_empty() { 1 } else { SINCE_VERSION }
    }
}

fn cell(field: Field, name: &'static str) -> Result<Place, Cause> {
    let on_ring = |number| Place::new(number).filter(|&place| place != Place::WARREN);
    field.named(name).number_as("on a cell from 1 to 20", on_ring)
}

fn spring(field: Field) -> Result<Spring, Cause> {
    let field = field.named("a spring");
    match field.list(|end| cell(end, "each end of a spring"))?[..] {
        [from, to] => Ok(Spring { from, to }),
        _ => Err(field.invalid("two cells, [from, to]")),
    }
}

#[derive(Serialize)]
struct SurprisesJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    treats: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    springs: Vec<[u8; 2]>,
}

/// An object with the keys `treats` and `springs`, each absent if its list would be empty.
impl Serialize for Surprises {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SurprisesJson {
            treats: self.treats().map(Place::number).collect(),
            springs: self.springs().map(|spring| [spring.from.0, spring.to.0]).collect(),
        }
        .serialize(serializer)
    }
}
