//! The notice that the site carries for the libraries in its wasm.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::tools::{WASM_TARGET, registries};

const FILE: &str = "static/licences/libraries.txt";
const HEAD: &str = "\
Carrot Valley is built with Rust's standard library (Copyright (c) The Rust Project Contributors)
and the libraries below. Each that offers the MIT licence is used under it; its text is at the end.
";
/// The second asks for no notice in compiled code.
const COVERED: [&str; 2] = ["MIT", "BSL-1.0"];

/// Rewrites the notice if the libraries have changed, and then fails, so that it gets committed.
pub fn check(sh: &Shell) -> Result<()> {
    let notice = notice(sh)?;
    if !sh.read_file(FILE).is_ok_and(|old| old.lines().eq(notice.lines())) {
        sh.write_file(FILE, notice)?;
        bail!("{FILE} was out of date; it has been rewritten, so commit it");
    }
    Ok(())
}

fn notice(sh: &Shell) -> Result<String> {
    let flags = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p}|{l}|{r}|"];
    let tree = cmd!(sh, "cargo tree --locked --target {WASM_TARGET} {flags...}").read()?;
    let registries = registries(sh)?;
    let mut entries = BTreeSet::new();
    for line in tree.lines() {
        let [package, licence, home, _] = line.split('|').collect::<Vec<_>>()[..] else {
            continue;
        };
        // The project's own crates have their folder in brackets.
        if !package.contains('(') {
            ensure!(
                is_covered(package, licence),
                "{FILE} does not cover {package}, which is under {licence}"
            );
            let holders = copyrights(sh, &registries, package)?;
            entries.insert(format!("\n{package}, {licence}\n{home}\n{holders}"));
        }
    }
    let mit = sh.read_file("LICENSE")?;
    let terms = &mit[mit.find("Permission is").context("LICENSE is not the MIT licence")?..];
    Ok(format!("{HEAD}{}\n\n{terms}", entries.into_iter().collect::<String>()))
}

/// A licence with `AND` in it has further terms. Those of `unicode-ident` cover its tables, which
/// are used only in compiling.
fn is_covered(package: &str, licence: &str) -> bool {
    COVERED.iter().any(|name| licence.contains(name))
        && (!licence.contains(" AND ") || package.starts_with("unicode-ident "))
}

/// The copyright lines of a package's MIT licence. Many packages have none.
fn copyrights(sh: &Shell, registries: &[PathBuf], package: &str) -> Result<String> {
    let mut folders = registries.iter().map(|registry| registry.join(package.replace(" v", "-")));
    let folder = folders.find(|folder| folder.exists());
    let folder = folder.with_context(|| format!("cannot find the source of {package}"))?;
    let files = ["LICENSE-MIT", "LICENSE", "LICENSE.md"];
    let text = files.iter().find_map(|file| sh.read_file(folder.join(file)).ok());
    let lines = text.iter().flat_map(|text| text.lines());
    Ok(lines.filter(|line| line.starts_with("Copyright")).flat_map(|line| [line, "\n"]).collect())
}
