//! Why progress is refused.

use carrot_rules::Cause;

/// Why progress is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressError {
    /// It is some other kind of file.
    OtherKind,
    /// The file is over [`MAX_PROGRESS_BYTES`](super::MAX_PROGRESS_BYTES).
    TooLarge,
    /// Adding the file would take the progress past [`MAX_IMPORTED_BYTES`](super::MAX_IMPORTED_BYTES).
    NoRoom,
    /// The JSON ends too early.
    CutShort,
    /// It is not JSON.
    Syntax {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// Its format is a later one.
    Newer,
    /// It lists this many children, which is more than a device can have.
    TooManyChildren(usize),
    /// Something is wrong with one key.
    Key {
        /// The number of the child whose key it is.
        child: Option<usize>,
        /// Such as `seen`, or `medals: valley-1` for an entry of a map.
        key: String,
        /// What is wrong with it.
        fault: KeyFault,
    },
}

/// What is wrong with a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyFault {
    /// It is required and absent.
    Missing,
    /// It is given twice, with different values.
    Repeated,
    /// It cannot have this value.
    Invalid(String),
}

impl ProgressError {
    /// The same fault, found in this child.
    pub(super) fn of_child(mut self, number: usize) -> Self {
        if let Self::Key { child, .. } = &mut self {
            *child = Some(number);
        }
        self
    }

    /// The same fault, found in this entry of a map.
    pub(super) fn of_entry(mut self, name: &str) -> Self {
        const SHOWN: usize = 40;
        if let Self::Key { key, .. } = &mut self {
            key.push_str(": ");
            key.extend(name.chars().take(SHOWN));
        }
        self
    }
}

impl From<Cause> for ProgressError {
    fn from(cause: Cause) -> Self {
        let at = |key: &str, fault| Self::Key { child: None, key: key.into(), fault };
        match cause {
            Cause::TooLarge => Self::TooLarge,
            Cause::CutShort => Self::CutShort,
            Cause::Syntax { line, column } => Self::Syntax { line, column },
            Cause::Newer(_) => Self::Newer,
            Cause::Missing(key) => at(key, KeyFault::Missing),
            Cause::Repeated(key) => at(key, KeyFault::Repeated),
            Cause::Invalid { key, found, .. } => at(key, KeyFault::Invalid(found)),
            _ => Self::OtherKind,
        }
    }
}
