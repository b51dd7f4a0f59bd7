//! Reading bytes: a whole file, or a stream of JSON values. The page is built without this.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::text::check_syntax;
use super::{Cause, Kind, MAX_RECORD_BYTES, RecordError};

/// Just enough to find that a value is too large.
const MOST_READ: u64 = MAX_RECORD_BYTES as u64 + 1;

/// White space, and the bytes of a byte-order mark, which joined files have between them.
const BLANKS: &[u8] = " \t\r\n\u{feff}".as_bytes();

/// The input as UTF-8, whichever encoding its byte-order mark names.
fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text of a whole file.
pub(crate) fn file_text(bytes: &[u8], kind: Kind) -> Result<String, RecordError> {
    let mut utf8 = Vec::new();
    decoded(bytes).take(MOST_READ).read_to_end(&mut utf8).map_err(unreadable)?;
    json_text(&utf8).map_err(|cause| refusal(cause, &utf8, kind))
}

/// Yields the text of each value without waiting for the input that follows it, and stops after
/// the first that is broken or too large.
pub(crate) struct Stream<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    kind: Kind,
    is_at_start: bool,
    has_stopped: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(input: R, kind: Kind) -> Self {
        Self { input: BufReader::new(decoded(input)), kind, is_at_start: true, has_stopped: false }
    }

    fn value(&mut self) -> io::Result<Option<Result<String, RecordError>>> {
        let is_first = std::mem::take(&mut self.is_at_start);
        let is_blank = |byte: &io::Result<u8>| byte.as_ref().is_ok_and(|it| BLANKS.contains(it));
        let Some(start) = (&mut self.input).bytes().find(|byte| !is_blank(byte)) else {
            return Ok(None);
        };
        let start = [start?];
        let mut tee = Tee { input: start.chain(&mut self.input).take(MOST_READ), copy: Vec::new() };
        // This pass only finds the value's end. `json_text` then names whatever is wrong with it.
        match IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut tee)) {
            Err(error) if error.is_io() => return Err(error.into()),
            _ => {}
        }
        let mut utf8 = tee.copy;
        Ok(Some(match json_text(&utf8) {
            Ok(text) => Ok(text),
            Err(cause) if start == *b"{" => Err(refusal(cause, &utf8, self.kind)),
            Err(cause) if is_first => {
                self.add_what_has_arrived(&mut utf8)?;
                Err(refusal(cause, &utf8, self.kind))
            }
            Err(cause) => Err(cause.into()),
        }))
    }

    fn add_what_has_arrived(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        bytes.extend(self.input.buffer());
        // The decoder hands over the first three bytes by themselves.
        if bytes.len() <= 3 {
            self.input.consume(self.input.buffer().len());
            bytes.extend(self.input.fill_buf()?);
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Stream<R> {
    type Item = Result<String, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_stopped {
            return None;
        }
        let value = self.value().unwrap_or_else(|error| Some(Err(unreadable(error))));
        self.has_stopped = !matches!(value, Some(Ok(_)));
        value
    }
}

/// Keeps a copy of what is read.
struct Tee<R> {
    input: R,
    copy: Vec<u8>,
}

impl<R: Read> Read for Tee<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.copy.extend(&buffer[..count]))
    }
}

/// The text, if it is one JSON value within the limit.
fn json_text(utf8: &[u8]) -> Result<String, Cause> {
    if utf8.len() > MAX_RECORD_BYTES {
        return Err(Cause::TooLarge);
    }
    check_syntax(&String::from_utf8_lossy(utf8))?;
    String::from_utf8(utf8.into()).map_err(|_| Cause::Encoding)
}

/// The cause, unless the file is plainly of another kind.
fn refusal(cause: Cause, utf8: &[u8], kind: Kind) -> RecordError {
    kind.admit(&String::from_utf8_lossy(utf8)).err().unwrap_or(cause.into())
}

fn unreadable(error: io::Error) -> RecordError {
    Cause::Unreadable(error.to_string()).into()
}
