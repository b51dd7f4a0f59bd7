//! Progress as it is stored and carried. `docs/formats.md` describes the format.

use serde::{Deserialize, Serialize};

use super::{Child, Progress};

const VERSION: u64 = 1;

/// A larger file is refused. This one holds about 30,000 games.
pub const MAX_PROGRESS_BYTES: usize = 1024 * 1024;

/// Why progress is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    /// It is some other kind of file.
    OtherKind,
    /// It is over [`MAX_PROGRESS_BYTES`].
    TooLarge,
    /// It is cut short, or holds a value that no release writes.
    Damaged,
    /// Its format is a later one.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    #[serde(default)]
    playing: usize,
    children: Vec<Child>,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Progress {
    /// Reads the text of a file.
    pub fn read(stored: &str) -> Result<Self, ProgressError> {
        let text = carrot_rules::reading::trimmed(stored);
        if !text.contains(r#""children""#) {
            return Err(ProgressError::OtherKind);
        }
        if stored.len() > MAX_PROGRESS_BYTES {
            return Err(ProgressError::TooLarge);
        }
        if serde_json::from_str(text).is_ok_and(|Header { version }| version > VERSION) {
            return Err(ProgressError::Newer);
        }
        let File { playing, mut children, .. } =
            serde_json::from_str(text).map_err(|_| ProgressError::Damaged)?;
        children.resize_with(children.len().max(Self::MOST_CHILDREN), Child::default);
        Ok(Self { playing, children: children.try_into().map_err(|_| ProgressError::Damaged)? })
    }

    /// What [`Progress::read`] reads.
    pub fn to_json(&self) -> String {
        let file =
            File { version: VERSION, playing: self.playing, children: self.children.to_vec() };
        serde_json::to_string(&file).expect("every key of progress is a string")
    }
}
