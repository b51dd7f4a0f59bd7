//! Records from bytes: one in a file, or many in a row.

use std::io::Read;

use serde::de::DeserializeOwned;

use super::Record;
use crate::file::{Kind, RecordError, Stream, file_text, trimmed};

impl Record {
    /// Reads one record, in UTF-8 or in UTF-16 with a byte-order mark, and replays it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::from_json(&file_text(bytes, Kind::Game)?)
    }

    /// Reads one record, and a program's own keys from the same object. If those do not fit `T`,
    /// the record still opens, with `T::default()`.
    ///
    /// ```
    /// #[derive(Default, serde::Deserialize)]
    /// struct Notes {
    ///     title: String,
    /// }
    ///
    /// let file = br#"{"version":1,"players":2,"turns":[],"title":"Sunday"}"#;
    /// let (record, notes) = carrot_rules::Record::from_bytes_with::<Notes>(file)?;
    /// assert_eq!((record.setup().players(), notes.title.as_str()), (2, "Sunday"));
    /// # Ok::<(), carrot_rules::RecordError>(())
    /// ```
    pub fn from_bytes_with<T: DeserializeOwned + Default>(
        bytes: &[u8],
    ) -> Result<(Self, T), RecordError> {
        let text = file_text(bytes, Kind::Game)?;
        let record = Self::from_json(&text)?;
        Ok((record, serde_json::from_str(trimmed(&text)).unwrap_or_default()))
    }
}

/// Reads records one after another, all in one encoding.
///
/// It yields each record without waiting for more input, so it can serve a conversation.
/// It goes on after a record that breaks the rules or the format, and stops after broken
/// JSON or an oversized record, where the start of the next cannot be known.
///
/// ```
/// let input = r#"{"version":1,"players":9,"turns":[]} {"version":1,"players":2,"turns":[]}"#;
/// let records = carrot_rules::Records::new(input.as_bytes());
/// assert_eq!(records.map(|record| record.is_ok()).collect::<Vec<_>>(), [false, true]);
/// ```
pub struct Records<R>(Stream<R>);

impl<R: Read> Records<R> {
    /// Starts reading; the input is buffered here.
    pub fn new(input: R) -> Self {
        Self(Stream::new(input, Kind::Game))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.and_then(|text| Record::from_json(&text)))
    }
}
