//! The encodings in which editors save a record.

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    /// Holds the function that joins two bytes in the right order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// JSON starts with an ASCII character, so even without a byte-order mark UTF-16 shows
    /// itself by a zero among the first two bytes.
    pub fn detect(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [_, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, _, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// The text of these bytes, if they are whole characters.
    pub fn text(self, bytes: &[u8]) -> Option<String> {
        match (self, bytes.as_chunks()) {
            (Self::Utf8, _) => str::from_utf8(bytes).ok().map(String::from),
            (Self::Utf16(unit), (pairs, [])) => char::decode_utf16(pairs.iter().copied().map(unit))
                .map(Result::ok)
                .collect(),
            (Self::Utf16(_), _) => None,
        }
    }
}

/// The text of a whole file, without its byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let text = Encoding::detect(bytes).text(bytes)?;
    Some(text.trim_start_matches(BYTE_ORDER_MARK).to_owned())
}
