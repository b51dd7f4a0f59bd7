//! A standard library that is compiled for size, for the release's wasm.
//!
//! The one that comes with Rust is compiled for speed, and keeps the text and the place of every
//! panic. With this one a panic is a bare trap, which the page shows in the same way.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use rustc_build_sysroot::{SysrootBuilder, SysrootConfig, rustc_sysroot_src};
use rustc_version::VersionMeta;
use xshell::{Shell, cmd};

use crate::step::announce;
use crate::tools::{Tools, WASM_TARGET};

/// `-Cpanic=immediate-abort` would require unstable options of every crate. Its `cfg` alone has
/// the same effect on the library, and leaves the game to stable Rust. Cargo does not notice a
/// change here, so run `cargo clean` after one.
const FLAGS: [&str; 5] = [
    "-Copt-level=z",
    "-Cpanic=abort",
    "-Cembed-bitcode=yes",
    "--cfg=panic=\"immediate-abort\"",
    "-Aexplicit_builtin_cfgs_in_flags",
];

/// Returns the folder for rustc's `--sysroot`. The library is compiled once for each compiler.
pub fn build(sh: &Shell, tools: &Tools) -> Result<PathBuf> {
    let rustc = VersionMeta::for_command(cmd!(sh, "rustc").into())?;
    let sources = rustc_sysroot_src(cmd!(sh, "rustc").into())?;
    if !sources.exists() {
        tools.install_rust_sources(sh, &rustc.semver.to_string())?;
    }
    let folder = tools.folder.join(format!("small-std-{}", rustc.semver));
    // The library is written in unstable Rust. Rust's own build of it sets this too.
    let cargo = Command::from(cmd!(sh, "cargo").env("RUSTC_BOOTSTRAP", "1"));
    SysrootBuilder::new(&folder, WASM_TARGET)
        .sysroot_config(SysrootConfig::WithStd { std_features: vec!["optimize_for_size".into()] })
        .rustflags(FLAGS)
        .rustc_version(rustc)
        .cargo(cargo)
        .when_build_required(|| announce("Compiling a small standard library (a minute, once)"))
        .build_from_source(&sources)?;
    Ok(folder)
}
