//! Puzzles from bytes: one in a file, or many in a row.

use std::io::Read;

use super::Puzzle;
use crate::file::{Kind, RecordError, Stream, file_text};

impl Puzzle {
    /// Reads one puzzle, with the encodings, the size limit and the errors of a record.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::from_json(&file_text(bytes, Kind::Puzzle)?)
    }
}

/// Reads puzzles one after another, as [`Records`](crate::Records) reads records.
pub struct Puzzles<R>(Stream<R>);

impl<R: Read> Puzzles<R> {
    /// Starts reading; the input is buffered here.
    pub fn new(input: R) -> Self {
        Self(Stream::new(input, Kind::Puzzle))
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next()?.and_then(|text| Puzzle::from_json(&text)))
    }
}
