//! The rules of Carrot Valley.
