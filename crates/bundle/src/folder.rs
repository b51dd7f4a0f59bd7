//! Reads and writes files by the relative names that the page uses for them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// A built site, or a folder of its sources. Names have `/` as their separator on every system.
pub struct Folder {
    path: PathBuf,
}

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    pub(crate) fn subfolder(&self, name: &str) -> Self {
        Self::at(self.path.join(name))
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.path.join(name)).with_context(|| format!("cannot read {name}"))
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.path.join(name)).with_context(|| format!("cannot read {name}"))
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(path, content).with_context(|| format!("cannot write {name}"))
    }

    /// Names the file after its content, so that no cache can mix two releases.
    pub(crate) fn write_hashed(
        &self,
        stem: &str,
        extension: &str,
        content: impl AsRef<[u8]>,
    ) -> Result<String> {
        let name = format!("{stem}-{}.{extension}", short_hash(&content));
        self.write(&name, content)?;
        Ok(name)
    }

    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        fs::remove_file(self.path.join(name)).with_context(|| format!("cannot remove {name}"))
    }

    /// The names of the files at any depth, sorted. Hidden ones, such as `.DS_Store`, are left out.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in WalkDir::new(&self.path).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.')
            {
                let name = entry.path().strip_prefix(&self.path)?;
                names.push(name.to_string_lossy().replace('\\', "/"));
            }
        }
        Ok(names)
    }

    pub(crate) fn name_ending_in(&self, suffix: &str) -> Result<String> {
        let name = self.names()?.into_iter().find(|name| name.ends_with(suffix));
        name.with_context(|| format!("{} has no *{suffix}", self.path.display()))
    }
}

pub(crate) fn sha256(content: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(content))
}

pub(crate) fn short_hash(content: impl AsRef<[u8]>) -> String {
    sha256(content)[..16].to_owned()
}
