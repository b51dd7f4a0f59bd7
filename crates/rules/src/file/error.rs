//! Why a record or a puzzle is refused.

use std::fmt;

use super::{Kind, MAX_RECORD_BYTES, VERSION};
use crate::{IllegalTurn, PuzzleError, SetupError, SurpriseError};

/// Why a record or a puzzle is refused, and at which turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The turn at fault, counted from 1; `None` if the fault lies elsewhere.
    pub turn: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
    /// What the file holds, if that is known and is not what was wanted.
    pub(crate) found: Option<Kind>,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(f, "turn {turn}: ")?;
        }
        self.cause.fmt(f)?;
        self.found.map_or(Ok(()), |kind| write!(f, ", but {}", kind.name()))
    }
}

impl std::error::Error for RecordError {}

impl From<Cause> for RecordError {
    fn from(cause: Cause) -> Self {
        Self { turn: None, cause, found: None }
    }
}

/// What is wrong with a record or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The input could not be read at all; holds the system's message.
    #[error("the input cannot be read: {0}")]
    Unreadable(String),
    /// It is over [`MAX_RECORD_BYTES`].
    #[error("it is too large: the limit is {} KiB", MAX_RECORD_BYTES / 1024)]
    TooLarge,
    /// It is not text in an encoding that a record may have.
    #[error("it is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    Encoding,
    /// The JSON ends too early.
    #[error("broken JSON: it is cut short")]
    CutShort,
    /// It is not JSON.
    #[error("broken JSON at its line {line}, column {column}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// Its format is a later one, with this number.
    #[error("it was made by a newer release: its version is {0}, and this one reads {VERSION}")]
    Newer(usize),
    /// This key is required and absent.
    #[error("\"{0}\" is missing")]
    Missing(&'static str),
    /// A value is not one that its key can have.
    #[error("{key} must be {expected}, not {found}")]
    Invalid {
        /// The key.
        key: &'static str,
        /// What it can hold, in English.
        expected: String,
        /// The value, or the start of a long one.
        found: String,
    },
    /// The table is impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The turn breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalTurn),
    /// It is some other kind of file, such as a picture.
    #[error("This is not a Carrot Valley game")]
    NotAGame,
    /// An object has this key twice, with different values.
    #[error("\"{0}\" is given twice")]
    Repeated(&'static str),
    /// A puzzle was wanted, and it is some other kind of file.
    #[error("This is not a Carrot Valley puzzle")]
    NotAPuzzle,
    /// The puzzle is impossible.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The treats and springs cannot lie so.
    #[error(transparent)]
    Surprise(#[from] SurpriseError),
}
