//! Writes a manifest for each further language.
//!
//! An installed app takes its name from the manifest, whatever the page's language, and few
//! browsers read the `_localized` members.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;

use crate::folder::Folder;

pub(crate) const MANIFEST: &str = "manifest.webmanifest";
const TRANSLATED: [&str; 3] = ["name", "short_name", "description"];

/// `Manifest` in `static/shell/globals.d.ts`.
#[derive(Serialize)]
pub(crate) struct Manifest {
    file: String,
    title: String,
}

/// Returns every manifest by its language, the original among them.
pub(crate) fn write_manifests(site: &Folder) -> Result<BTreeMap<String, Manifest>> {
    let original: Value = serde_json::from_slice(&site.read(MANIFEST)?)?;
    let languages = original["name_localized"].as_object().context("no name_localized")?.keys();
    let mut manifests = vec![(MANIFEST.to_owned(), original.clone())];
    for language in languages {
        manifests
            .push((format!("manifest-{language}.webmanifest"), translate(&original, language)));
    }

    let mut by_language = BTreeMap::new();
    for (file, manifest) in manifests {
        site.write(&file, manifest.to_string())?;
        let text = |member| {
            let text = manifest[member].as_str().map(str::to_owned);
            text.with_context(|| format!("{file} has no {member}"))
        };
        let (language, title) = (text("lang")?, text("short_name")?);
        by_language.insert(language, Manifest { file, title });
    }
    Ok(by_language)
}

fn translate(original: &Value, language: &str) -> Value {
    let mut manifest = original.clone();
    manifest["lang"] = language.into();
    for member in TRANSLATED {
        manifest[member] = original[format!("{member}_localized")][language].clone();
    }
    manifest
}
