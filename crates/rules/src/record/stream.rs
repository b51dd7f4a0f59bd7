//! Many records in a row.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Map;

use carrot_json::{Fault, Reader};

use super::{MAX_RECORD_BYTES, Record, RecordError, read};

type Input<R> = Map<Bytes<BufReader<R>>, fn(io::Result<u8>) -> Result<u8, Fault>>;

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
pub struct Records<R> {
    /// `None` once reading has stopped.
    reader: Option<Reader<Input<R>>>,
}

impl<R: Read> Records<R> {
    /// Starts reading; the input is buffered here.
    pub fn new(input: R) -> Self {
        let bytes: Input<R> = BufReader::new(input)
            .bytes()
            .map(|byte| byte.map_err(|error| Fault::Unreadable(error.to_string())));
        Self { reader: Some(Reader::new(bytes, MAX_RECORD_BYTES)) }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let json = self.reader.as_mut()?.value();
        if !matches!(json, Ok(Some(_))) {
            self.reader = None;
        }
        Some(json.transpose()?.map_err(RecordError::not_json).and_then(|json| read::record(&json)))
    }
}
