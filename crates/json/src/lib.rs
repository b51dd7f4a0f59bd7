//! JSON as editors and programs save it, for the record, the settings and a host's messages.
//!
//! The parsing is `hifijson`'s. Unlike `serde_json::Value`, a [`Json`] needs neither floats nor
//! a tree map, which together would be a twentieth of the page's download.
//!
//! It serves this workspace only, and is no part of the promised interface.

mod read;
mod text;
mod write;

pub use read::{Fault, Reader};

/// A JSON value. Asking for a part that it lacks gives `Null`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    /// As it was written.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn object<const N: usize>(entries: [(&str, Self); N]) -> Self {
        let mut object = Self::Object(Vec::new());
        entries.into_iter().for_each(|(key, value)| object.set(key, value));
        object
    }

    /// Of keys that are repeated, the last counts.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(entries) = self else {
            return &Self::Null;
        };
        entries.iter().rfind(|entry| entry.0 == key).map_or(&Self::Null, |entry| &entry.1)
    }

    /// Adds or replaces a key. What is not an object becomes one.
    pub fn set(&mut self, key: &str, value: Self) {
        match self {
            Self::Object(entries) => match entries.iter_mut().rfind(|entry| entry.0 == key) {
                Some(entry) => entry.1 = value,
                None => entries.push((key.into(), value)),
            },
            _ => *self = Self::Object(vec![(key.into(), value)]),
        }
    }

    pub fn at(&self, index: usize) -> &Self {
        self.list().and_then(|items| items.get(index)).unwrap_or(&Self::Null)
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    /// A whole number from 0, also where it is written as `3.0`. A huge one is `usize::MAX`.
    pub fn whole(&self) -> Option<usize> {
        let (whole, fraction) = self.digits()?;
        fraction.bytes().all(|digit| digit == b'0').then(|| value(whole.bytes()))
    }

    /// A number from 0 in hundredths, rounded down.
    pub fn hundredths(&self) -> Option<usize> {
        let (whole, fraction) = self.digits()?;
        Some(value(whole.bytes().chain(fraction.bytes().chain(*b"00").take(2))))
    }

    /// The digits before and after the point, if there is no sign and no exponent.
    fn digits(&self) -> Option<(&str, &str)> {
        let Self::Number(number) = self else {
            return None;
        };
        let plain = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        plain.then(|| number.split_once('.').unwrap_or((number, "")))
    }
}

fn value(digits: impl Iterator<Item = u8>) -> usize {
    digits
        .fold(0, |value, digit| value.saturating_mul(10).saturating_add(usize::from(digit - b'0')))
}

impl From<bool> for Json {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Self {
        Self::Number(number.to_string())
    }
}

impl From<u8> for Json {
    fn from(number: u8) -> Self {
        usize::from(number).into()
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Json>> FromIterator<T> for Json {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Vec::new();
        items.into_iter().for_each(|item| list.push(item.into()));
        Self::List(list)
    }
}
