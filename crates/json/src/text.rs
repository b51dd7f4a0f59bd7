//! The input as UTF-8, whichever encoding an editor saved it in, measured as it is stored.

use crate::Fault;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// Holds the function that joins two bytes in the right order.
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads no byte before it is needed, apart from the first two.
pub(crate) struct Text<I> {
    input: I,
    encoding: Option<Encoding>,
    /// Bytes read and not yet decoded, and bytes decoded and not yet handed on; the next is last.
    stored: Vec<u8>,
    decoded: Vec<u8>,
    /// Stored bytes decoded since the count was last reset.
    pub size: usize,
}

impl<I: Iterator<Item = Result<u8, Fault>>> Text<I> {
    pub fn new(input: I) -> Self {
        Self { input, encoding: None, stored: Vec::new(), decoded: Vec::new(), size: 0 }
    }

    pub fn next(&mut self) -> Result<Option<u8>, Fault> {
        if let Some(byte) = self.decoded.pop() {
            return Ok(Some(byte));
        }
        let Encoding::Utf16(join) = self.encoding()? else {
            return self.byte();
        };
        let Some(unit) = self.unit(join)? else {
            return Ok(None);
        };
        let pair = if (0xd800..0xdc00).contains(&unit) { self.unit(join)? } else { None };
        let character = char::decode_utf16([unit].into_iter().chain(pair)).next();
        let character = character.and_then(Result::ok).ok_or(Fault::Encoding)?;
        self.decoded.extend(character.encode_utf8(&mut [0; 4]).bytes().rev());
        Ok(self.decoded.pop())
    }

    /// JSON starts with an ASCII character, so even without a byte-order mark UTF-16 shows
    /// itself by a zero among the first two bytes.
    fn encoding(&mut self) -> Result<Encoding, Fault> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        for byte in self.input.by_ref().take(2) {
            self.stored.insert(0, byte?);
        }
        Ok(*self.encoding.insert(match self.stored[..] {
            [0xfe, 0xff] | [0, _] => Encoding::Utf16(u16::from_le_bytes),
            [0xff, 0xfe] | [_, 0] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }))
    }

    fn unit(&mut self, join: fn([u8; 2]) -> u16) -> Result<Option<u16>, Fault> {
        let Some(first) = self.byte()? else {
            return Ok(None);
        };
        Ok(Some(join([first, self.byte()?.ok_or(Fault::Encoding)?])))
    }

    fn byte(&mut self) -> Result<Option<u8>, Fault> {
        self.size += 1;
        self.stored.pop().map(Ok).or_else(|| self.input.next()).transpose()
    }
}
