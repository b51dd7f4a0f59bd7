//! Many records in a row.

use std::collections::VecDeque;
use std::io::{self, BufReader, Bytes, Read};

use serde::Deserialize;
use serde_json::{Deserializer, Value};

use super::encoding::{BYTE_ORDER_MARK, Encoding};
use super::{Cause, MAX_RECORD_BYTES, Record, RecordError, read};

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
    text: Text<R>,
    stopped: bool,
}

impl<R: Read> Records<R> {
    /// Starts reading; the input is buffered here.
    pub fn new(input: R) -> Self {
        let text = Text {
            input: BufReader::new(input).bytes(),
            encoding: None,
            stored: Vec::new(),
            decoded: VecDeque::new(),
            size: 0,
            fault: None,
        };
        Self {
            text,
            stopped: false,
        }
    }

    fn next_value(&mut self) -> Result<Option<Value>, Cause> {
        if !self.text.skip_to_record()? {
            return Ok(None);
        }
        Value::deserialize(&mut Deserializer::from_reader(&mut self.text))
            .map(Some)
            .map_err(|error| {
                self.text
                    .fault
                    .take()
                    .unwrap_or_else(|| Cause::from_json(error))
            })
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let value = self.next_value();
        self.stopped = !matches!(value, Ok(Some(_)));
        let value = value.transpose()?.map_err(RecordError::from);
        Some(value.and_then(read::record).map(|(record, _)| record))
    }
}

/// The input as UTF-8, a character at a time, measured as stored.
struct Text<R> {
    input: Bytes<BufReader<R>>,
    encoding: Option<Encoding>,
    /// Bytes read and not yet decoded.
    stored: Vec<u8>,
    /// Bytes decoded and not yet handed on.
    decoded: VecDeque<u8>,
    /// What the current record has taken so far.
    size: usize,
    /// Why [`Read::read`] failed.
    fault: Option<Cause>,
}

impl<R: Read> Text<R> {
    /// Passes what lies between records, and says whether another follows.
    fn skip_to_record(&mut self) -> Result<bool, Cause> {
        self.decoded.clear();
        loop {
            self.size = 0;
            match self.next_character()? {
                None => return Ok(false),
                Some(text) if text.starts_with([' ', '\t', '\r', '\n', BYTE_ORDER_MARK]) => {}
                Some(text) => {
                    self.decoded.extend(text.bytes());
                    return Ok(true);
                }
            }
        }
    }

    fn next_character(&mut self) -> Result<Option<String>, Cause> {
        const LONGEST: usize = 4;
        if self.encoding.is_none() {
            self.fill(2)?;
        }
        let encoding = *self
            .encoding
            .get_or_insert_with(|| Encoding::detect(&self.stored));
        for length in 1..=LONGEST {
            self.fill(length)?;
            let Some(bytes) = self.stored.get(..length) else {
                break;
            };
            if let Some(text) = encoding.text(bytes) {
                self.stored.drain(..length);
                self.size += length;
                return if self.size > MAX_RECORD_BYTES {
                    Err(Cause::TooLarge)
                } else {
                    Ok(Some(text))
                };
            }
        }
        if self.stored.is_empty() {
            Ok(None)
        } else {
            Err(Cause::Encoding)
        }
    }

    /// Reads until this many bytes are stored, or the input ends.
    fn fill(&mut self, length: usize) -> Result<(), Cause> {
        for byte in self
            .input
            .by_ref()
            .take(length.saturating_sub(self.stored.len()))
        {
            self.stored
                .push(byte.map_err(|error| Cause::Unreadable(error.to_string()))?);
        }
        Ok(())
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            match self.next_character() {
                Ok(text) => self.decoded.extend(text.unwrap_or_default().bytes()),
                Err(cause) => {
                    self.fault = Some(cause);
                    return Err(io::ErrorKind::InvalidData.into());
                }
            }
        }
        self.decoded.read(buffer)
    }
}
