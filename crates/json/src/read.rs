//! Reading one value, or many in a row.

use hifijson::value::{Value, parse_bounded};
use hifijson::{IterLexer, Read};

use crate::Json;
use crate::text::Text;

/// Deeper nesting counts as broken, so that no input can exhaust the stack.
const DEEPEST: usize = 128;
const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// Why input is not JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Holds the system's message.
    Unreadable(String),
    TooLarge,
    Encoding,
    CutShort,
    /// Counted from 1, from the value's start.
    Syntax {
        line: usize,
        column: usize,
    },
}

/// Reads values one after another, each without waiting for the input that follows it.
pub struct Reader<I> {
    text: Text<I>,
    /// The most that one value may take, as stored.
    limit: usize,
    line: usize,
    column: usize,
}

impl Json {
    /// Reads a whole file or message, which must hold one value and be at most `limit` bytes.
    pub fn read(bytes: &[u8], limit: usize) -> Result<Self, Fault> {
        if bytes.len() > limit {
            return Err(Fault::TooLarge);
        }
        let mut reader = Reader::new(bytes.iter().copied().map(Ok), limit);
        let value = reader.value()?.ok_or(Fault::CutShort)?;
        if reader.skip_blanks()?.is_some() { Err(reader.syntax()) } else { Ok(value) }
    }

    /// The value that a text holds, or `Null` if it is not JSON.
    pub fn or_null(text: &str) -> Self {
        Self::read(text.as_bytes(), usize::MAX).unwrap_or_default()
    }
}

impl<I: Iterator<Item = Result<u8, Fault>>> Reader<I> {
    pub fn new(input: I, limit: usize) -> Self {
        Self { text: Text::new(input), limit, line: 1, column: 0 }
    }

    /// The next value; `None` at the end. After a fault the reader has lost its place.
    pub fn value(&mut self) -> Result<Option<Json>, Fault> {
        let Some(first) = self.skip_blanks()? else {
            return Ok(None);
        };
        (self.line, self.column) = (1, 1);
        let mut ended = false;
        let rest = std::iter::from_fn(|| {
            let byte = self.byte().transpose();
            ended = byte.is_none();
            byte
        });
        let mut lexer = IterLexer::new([Ok(first)].into_iter().chain(rest));
        lexer.peek_next();
        match (parse_bounded(DEEPEST, first, &mut lexer), lexer.error) {
            (_, Some(fault)) => Err(fault),
            (Ok(value), _) => Ok(Some(convert(value))),
            (Err(hifijson::Error::Str(hifijson::str::Error::Utf8(_))), _) => Err(Fault::Encoding),
            (Err(_), _) if ended => Err(Fault::CutShort),
            (Err(_), _) => Err(self.syntax()),
        }
    }

    /// Passes white space and byte-order marks, and returns the byte after them.
    fn skip_blanks(&mut self) -> Result<Option<u8>, Fault> {
        loop {
            self.text.size = 0;
            match self.byte()? {
                Some(b' ' | b'\t' | b'\r' | b'\n') => {}
                Some(first) if first == BYTE_ORDER_MARK[0] => {
                    if [self.byte()?, self.byte()?]
                        != [Some(BYTE_ORDER_MARK[1]), Some(BYTE_ORDER_MARK[2])]
                    {
                        return Err(self.syntax());
                    }
                }
                other => return Ok(other),
            }
        }
    }

    fn byte(&mut self) -> Result<Option<u8>, Fault> {
        let Some(byte) = self.text.next()? else {
            return Ok(None);
        };
        match byte {
            b'\n' => (self.line, self.column) = (self.line + 1, 0),
            // The rest of a character.
            0x80..0xc0 => {}
            _ => self.column += 1,
        }
        if self.text.size > self.limit { Err(Fault::TooLarge) } else { Ok(Some(byte)) }
    }

    fn syntax(&self) -> Fault {
        Fault::Syntax { line: self.line, column: self.column }
    }
}

fn convert(value: Value<String, String>) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => Json::Bool(flag),
        Value::Number((number, _)) => Json::Number(number),
        Value::String(text) => Json::Text(text),
        Value::Array(items) => items.into_iter().map(convert).collect(),
        Value::Object(entries) => {
            Json::Object(entries.into_iter().map(|(key, value)| (key, convert(value))).collect())
        }
    }
}
