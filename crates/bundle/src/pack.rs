//! Makes one file of each folder in `static/packs`, for `static/shell/packs.js` to unpack.
//!
//! A pack is a line of JSON, the [`Header`], followed by the bytes of the files that it lists.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::art::drawings;
use crate::download::Download;
use crate::folder::Folder;

pub(crate) const PACKS_FOLDER: &str = "packs/";

#[derive(Serialize)]
struct Header {
    /// The markup of the pack's drawings.
    art: String,
    /// The name and size of each file: a voice's clips.
    files: Vec<(String, usize)>,
}

/// Writes each pack into the site, and returns them by name.
pub(crate) fn write_packs(site: &Folder, packs: &Folder) -> Result<BTreeMap<String, Download>> {
    let files = packs.names()?;
    let names: BTreeSet<_> =
        files.iter().filter_map(|file| Some(file.split_once('/')?.0)).collect();
    let mut downloads = BTreeMap::new();
    for name in names {
        let art =
            drawings(&packs.subfolder(name)).with_context(|| format!("in the pack {name}"))?;
        let bytes = join(art, Vec::new())?;
        let file = site.write_hashed(&format!("{PACKS_FOLDER}{name}"), "bin", bytes)?;
        downloads.insert(name.to_owned(), Download::embed(site, &file)?);
    }
    Ok(downloads)
}

/// The pack of these drawings and these named files.
pub(crate) fn join(art: String, files: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
    let (sizes, bodies): (_, Vec<_>) =
        files.into_iter().map(|(name, bytes)| ((name, bytes.len()), bytes)).unzip();
    Ok([serde_json::to_vec(&Header { art, files: sizes })?, vec![b'\n'], bodies.concat()].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_holds_the_drawings_of_its_folder() {
        let temporary = tempfile::tempdir().unwrap();
        let [site, packs] = ["site", "packs"].map(|name| Folder::at(temporary.path().join(name)));
        packs.write("feast/sheet.svg", "<svg>\n<g id='cake'/>\n</svg>").unwrap();
        packs.write("feast/._sheet.svg", "left out").unwrap();

        assert!(write_packs(&site, &packs).unwrap().contains_key("feast"));
        let pack = site.read_text(&site.name_ending_in(".bin").unwrap()).unwrap();
        assert_eq!(pack.trim_end(), r#"{"art":"<svg><g id=\"cake\"/></svg>","files":[]}"#);
    }
}
