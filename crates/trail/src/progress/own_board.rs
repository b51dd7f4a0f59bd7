//! The board that a child has laid out herself.

use carrot_rules::Surprises;
use serde::Serialize;

/// Of two copies, the one that has been changed more often is the greater, and stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct OwnBoard {
    pub(super) changes: u32,
    #[serde(flatten)]
    pub(super) surprises: Surprises,
}
