//! What the files of records, puzzles and progress share: kinds, values and causes of refusal.

#[cfg(feature = "bytes")]
mod bytes;
mod error;
mod field;
mod kind;
mod roll;
mod surprises;
mod text;

#[cfg(feature = "bytes")]
pub(crate) use bytes::{Stream, file_text};
pub use error::{Cause, RecordError};
pub use field::{Field, Object};
pub use kind::Kind;
pub(crate) use roll::RollJson;
pub use text::trimmed;

/// The newest format of records that this release reads.
pub(crate) const VERSION: usize = 2;

/// A record that takes more than this, in UTF-8, is refused.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;
