//! The folder that holds a built site.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

pub(crate) const PAGE: &str = "index.html";

/// A built site or a folder of its sources, whose files are named as the page names them.
pub struct Site {
    folder: PathBuf,
}

impl Site {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.folder.join(name)).with_context(|| format!("cannot read {name}"))
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String> {
        String::from_utf8(self.read(name)?).with_context(|| format!("{name} is not UTF-8"))
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.folder.join(name), content).with_context(|| format!("cannot write {name}"))
    }

    /// Names the file after its content, so that no cache can mix two releases.
    pub(crate) fn write_hashed(&self, stem: &str, extension: &str, text: &str) -> Result<String> {
        let name = format!("{stem}-{}.{extension}", fingerprint(text.as_bytes()));
        self.write(&name, text)?;
        Ok(name)
    }

    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        fs::remove_file(self.folder.join(name)).with_context(|| format!("cannot remove {name}"))
    }

    pub(crate) fn remove_folder(&self, name: &str) -> Result<()> {
        fs::remove_dir(self.folder.join(name)).with_context(|| format!("cannot remove {name}"))
    }

    /// The names of the files in a folder (`""` for the top, or `"name/"`), sorted.
    pub(crate) fn names_in(&self, folder: &str) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.folder.join(folder))? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                names.push(format!("{folder}{}", entry.file_name().display()));
            }
        }
        names.sort();
        Ok(names)
    }

    pub(crate) fn find(&self, prefix: &str, suffix: &str) -> Result<String> {
        self.names_in("")?
            .into_iter()
            .find(|name| name.starts_with(prefix) && name.ends_with(suffix))
            .with_context(|| format!("the site has no {prefix}*{suffix}"))
    }
}

pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", seahash::hash(bytes))
}
