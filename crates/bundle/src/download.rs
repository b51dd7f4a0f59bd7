//! The binary files that the shell downloads: the wasm, the font and the packs.
//!
//! A sandboxed frame and a page on disk cannot fetch, but can load a script. So each file also has
//! an embedded copy: a row of scripts that hold it as base64.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::json;

use crate::folder::{Folder, short_hash};

pub(crate) const EMBEDDED_FOLDER: &str = "embedded/";
/// A script reports no progress while it loads, so each is small enough for a slow link to bring
/// before the shell calls the download stalled.
const PIECE_BYTES: usize = 48_000;

/// `Download` in `static/shell/globals.d.ts`.
#[derive(Serialize)]
pub(crate) struct Download {
    name: String,
    size: usize,
    embedded: String,
    pieces: usize,
}

impl Download {
    /// Writes the embedded copy of one of the site's files.
    pub fn embed(site: &Folder, name: &str) -> Result<Self> {
        let bytes = site.read(name)?;
        let stem = name.split(['-', '.']).next().unwrap_or(name);
        let embedded = format!("{EMBEDDED_FOLDER}{stem}-{}", short_hash(&bytes));
        let pieces = bytes.chunks(PIECE_BYTES);
        for (index, piece) in pieces.clone().enumerate() {
            let script = format!("{embedded}-{index}.js");
            let copy = json!({ &script: BASE64_STANDARD.encode(piece) });
            let code = format!("self.carrotEmbedded=Object.assign({copy},self.carrotEmbedded)");
            site.write(&script, code)?;
        }
        Ok(Self { name: name.to_owned(), size: bytes.len(), embedded, pieces: pieces.len() })
    }
}
