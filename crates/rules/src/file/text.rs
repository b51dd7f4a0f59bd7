//! Text that should be one JSON value.

use serde::de::IgnoredAny;

use super::Cause;

/// The text without white space or a byte-order mark at either end.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches([' ', '\t', '\r', '\n', '\u{feff}'])
}

pub(super) fn check_syntax(text: &str) -> Result<(), Cause> {
    let text = trimmed(text);
    match serde_json::from_str(text) {
        Ok(IgnoredAny) => Ok(()),
        Err(error) if error.is_eof() => Err(Cause::CutShort),
        Err(error) => Err(syntax(text, &error)),
    }
}

/// serde_json counts columns in bytes, and an editor counts them in characters.
fn syntax(text: &str, error: &serde_json::Error) -> Cause {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
    let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
    Cause::Syntax { line: error.line(), column: column.max(1) }
}
