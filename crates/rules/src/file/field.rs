//! JSON values that know their key, so that a refusal can name it.
//!
//! A derived `Deserialize` matches keys in one letter case only and reports errors as English
//! text, where the page needs a [`Cause`] to translate.

use std::fmt;
use std::num::NonZeroUsize;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::text::{check_syntax, trimmed};
use super::{Cause, Kind, RecordError};
use crate::{Place, Roll};

/// The entries of a JSON object, repeated keys included, with their values not yet parsed.
#[derive(Default)]
pub struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    /// The object that a file holds, if it is of this kind, takes at most `limit` bytes and has a
    /// version that can be read.
    pub fn root(text: &'a str, kind: Kind, limit: usize) -> Result<Self, RecordError> {
        let has_keys = kind.admit(text)?;
        if text.len() > limit {
            return Err(Cause::TooLarge.into());
        }
        check_syntax(text)?;
        let root: Self = serde_json::from_str(trimmed(text)).map_err(|_| kind.refuse(None))?;
        // A later format may have other keys, so the version is checked before them.
        let version = root.get("version")?.and_then(Field::whole);
        if let Some(newer) = version.filter(|&number| number > kind.version()) {
            return Err(Cause::Newer(newer).into());
        }
        if !has_keys {
            return Err(kind.refuse(None));
        }
        root.require("version")?.number_as("a number from 1", NonZeroUsize::new)?;
        Ok(root)
    }

    /// The object that a text holds, or an empty one. With [`at`](Self::at), this is for reading
    /// that takes what it can understand and passes over the rest.
    pub fn of(text: &'a str) -> Self {
        Field::of(text).parse().unwrap_or_default()
    }

    /// The value of a key, or `null` if it is absent or ambiguous.
    pub fn at(&self, key: &'static str) -> Field<'a> {
        self.get(key).ok().flatten().unwrap_or(Field::of("null"))
    }

    /// The value of a key, in any letter case. `null` counts as absent.
    pub fn get(&self, key: &'static str) -> Result<Option<Field<'a>>, Cause> {
        let mut values = self.values(key);
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(Cause::Repeated(key));
        }
        Ok(first.and_then(|json| Field { key, json }.present()))
    }

    /// The value of a key that must be there.
    pub fn require(&self, key: &'static str) -> Result<Field<'a>, Cause> {
        self.get(key)?.ok_or(Cause::Missing(key))
    }

    /// The object under a key, or an empty one if that is absent.
    pub fn object(&self, key: &'static str) -> Result<Self, Cause> {
        self.get(key)?.map_or(Ok(Self::default()), Field::object)
    }

    /// Every entry as it was written, with `key` to name it in refusals.
    pub fn entries(&self, key: &'static str) -> impl Iterator<Item = (&str, Field<'a>)> {
        self.0.iter().map(move |(name, value)| (name.as_str(), Field { key, json: value.get() }))
    }

    fn values(&self, key: &str) -> impl Iterator<Item = &'a str> {
        let entries = self.0.iter().filter(move |(name, _)| name.eq_ignore_ascii_case(key));
        entries.map(|&(_, value)| value.get())
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// A value as it was written, with the key to name if it is wrong.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    key: &'static str,
    json: &'a str,
}

impl<'a> Field<'a> {
    /// A whole text, as one value.
    pub fn of(text: &'a str) -> Self {
        Self { key: "", json: trimmed(text) }
    }

    /// As it was written.
    pub fn json(self) -> &'a str {
        self.json
    }

    /// The same value, under another name in refusals.
    pub(crate) fn named(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    /// `None` if it is `null`.
    pub fn present(self) -> Option<Self> {
        (self.json != "null").then_some(self)
    }

    /// An object.
    pub fn object(self) -> Result<Object<'a>, Cause> {
        self.parse().ok_or_else(|| self.invalid("an object"))
    }

    /// A list, with each item read by `read`.
    pub fn list<T>(self, read: impl Fn(Self) -> Result<T, Cause>) -> Result<Vec<T>, Cause> {
        self.items().ok_or_else(|| self.invalid("a list"))?.into_iter().map(read).collect()
    }

    /// `None` if it is not a list.
    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self.parse()?;
        Some(items.into_iter().map(|item| Self { json: item.get(), ..self }).collect())
    }

    /// A whole number.
    pub fn number(self) -> Result<usize, Cause> {
        self.whole().ok_or_else(|| self.invalid("a whole number"))
    }

    /// A whole number that `convert` accepts.
    pub fn number_as<N: TryFrom<usize>, T>(
        self,
        expected: &str,
        convert: impl FnOnce(N) -> Option<T>,
    ) -> Result<T, Cause> {
        let number = self.whole().and_then(|number| N::try_from(number).ok());
        number.and_then(convert).ok_or_else(|| self.invalid(expected))
    }

    /// Any number, without its fraction and brought within the range of the type.
    pub fn nearest_integer(self) -> Result<i32, Cause> {
        self.parse().map(|number: f64| number as i32).ok_or_else(|| self.invalid("a number"))
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool, Cause> {
        self.parse().ok_or_else(|| self.invalid("true or false"))
    }

    /// Any string.
    pub fn text(self) -> Result<String, Cause> {
        self.parse().ok_or_else(|| self.invalid("text"))
    }

    /// One of these words, in any letter case.
    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, Cause> {
        let found = words.iter().find(|(word, _)| self.is_word(word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|&(word, _)| word).collect();
            self.invalid(&format!("\"{}\"", words.join("\" or \"")))
        })
    }

    pub(crate) fn roll(self) -> Result<Roll, Cause> {
        let shows = |roll: &Roll| match roll {
            Roll::Fox => self.is_word("fox"),
            number => self.whole() == Some(number.steps().into()),
        };
        let roll = Roll::ALL.into_iter().find(shows);
        roll.ok_or_else(|| self.invalid("a face of the die: 2, 3, 4, 5 or \"fox\""))
    }

    pub(crate) fn place(self) -> Result<Place, Cause> {
        self.number_as("a place from 0 to 20", Place::new)
    }

    /// The refusal of this value, which should have been as `expected` says.
    pub fn invalid(self, expected: &str) -> Cause {
        const SHOWN: usize = 40;
        let mut found: String = self.json.lines().map(str::trim_ascii).collect();
        if let Some((cut, _)) = found.char_indices().nth(SHOWN) {
            found.truncate(cut);
            found.push('…');
        }
        Cause::Invalid { key: self.key, expected: expected.to_owned(), found }
    }

    /// A whole number from 0, also where it is written as `3.0`. A huge one is `usize::MAX`.
    fn whole(self) -> Option<usize> {
        let number: f64 = self.parse()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
    }

    fn is_word(self, word: &str) -> bool {
        self.parse::<String>().is_some_and(|text| text.trim_ascii().eq_ignore_ascii_case(word))
    }

    /// `None` if it is of another type.
    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.json).ok()
    }
}
