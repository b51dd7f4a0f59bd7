//! A link's number as text, and finding it again in what a messenger has made of that text.

use percent_encoding::percent_decode_str;

use super::number::{BASE, Number};

const MARK: &str = "cv";
/// A game on a bare ring, which every release reads.
pub const PLAIN: u32 = 1;
pub const WITH_SURPRISES: u32 = 2;
const DIGITS: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LENGTH_DIGITS: usize = 2;
const CHECK_DIGITS: usize = 4;

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutShort,
    Damaged,
    Newer,
}

pub fn write(version: u32, Number(body): &Number) -> String {
    let head =
        fixed(body.len() as u64, LENGTH_DIGITS).chain(fixed(checksum(version, body), CHECK_DIGITS));
    let letter = |digit: u8| char::from(DIGITS[usize::from(digit)]);
    format!("{MARK}{version}-{}", head.chain(body.iter().copied()).map(letter).collect::<String>())
}

/// The version and the number; `None` if the fragment holds no link.
pub fn read(fragment: &str) -> Option<Result<(u32, Number), LinkError>> {
    // A link that has passed through a redirect is encoded twice.
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let text = decode(&decode(fragment));
    if text == MARK {
        return Some(Err(LinkError::CutShort));
    }
    let (version, rest) = find_mark(&text)?;
    Some(match version {
        PLAIN | WITH_SURPRISES => number(version, rest).map(|number| (version, number)),
        ..PLAIN => Err(LinkError::Damaged),
        _ => Err(LinkError::Newer),
    })
}

/// The version after the first mark that starts a word, and the text after that version.
fn find_mark(text: &str) -> Option<(u32, &str)> {
    text.to_ascii_lowercase().match_indices(MARK).find_map(|(start, _)| {
        let after = &text[start + MARK.len()..];
        let rest = after.trim_start_matches(|character: char| character.is_ascii_digit());
        let version = after[..after.len() - rest.len()].parse().ok()?;
        (!text[..start].ends_with(is_letter)).then_some((version, rest))
    })
}

/// The length says where the number ends, so whatever follows is ignored. So is anything but a
/// letter or a digit within it, such as a line break; the checksum shows if that was wrong.
fn number(version: u32, text: &str) -> Result<Number, LinkError> {
    let before_parameters = text.split(['&', '?', '#']).next().unwrap_or_default();
    let letters = before_parameters.chars().filter(|&character| is_letter(character));
    let digits: Vec<Option<u8>> = letters
        .map(|letter| (0..).zip(DIGITS).find(|digit| char::from(*digit.1) == letter))
        .map(|digit| digit.map(|digit| digit.0))
        .collect();
    let known = |digits: &[Option<u8>]| digits.iter().copied().collect::<Option<Vec<u8>>>();
    let (head, rest) =
        digits.split_at_checked(LENGTH_DIGITS + CHECK_DIGITS).ok_or(LinkError::CutShort)?;
    let head = known(head).ok_or(LinkError::Damaged)?;
    let (length, check) = (value(&head[..LENGTH_DIGITS]) as usize, value(&head[LENGTH_DIGITS..]));
    let body = known(rest.get(..length).unwrap_or(rest)).ok_or(LinkError::Damaged)?;
    match (checksum(version, &body) == check, body.len() == length) {
        (true, true) => Ok(Number(body)),
        (false, false) => Err(LinkError::CutShort),
        _ => Err(LinkError::Damaged),
    }
}

/// A digit, or a letter of one of the alphabets, which Unicode puts before its punctuation.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || ('\u{c0}'..'\u{2000}').contains(&character)
}

/// A remainder by a prime: it changes whenever the version or one digit does, or two neighbours swap.
fn checksum(version: u32, digits: &[u8]) -> u64 {
    const PRIME: u64 = 14_776_331;
    digits.iter().fold(version.into(), |sum, &digit| (sum * 1009 + u64::from(digit)) % PRIME)
}

/// A value as so many digits, lowest first.
fn fixed(value: u64, digits: usize) -> impl Iterator<Item = u8> {
    (0..digits as u32).map(move |digit| (value / BASE.pow(digit) % BASE) as u8)
}

fn value(digits: &[u8]) -> u64 {
    digits.iter().rev().fold(0, |value, &digit| value * BASE + u64::from(digit))
}
