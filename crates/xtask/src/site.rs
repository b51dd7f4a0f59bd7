//! Building and serving the site with Trunk.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rustc_version::VersionMeta;
use xshell::{Cmd, Shell, cmd};

use crate::small_std;
use crate::step::{announce, run_within};
use crate::tools::{Tools, has_wasm_opt};

/// Not Trunk's 8080, where a release's service worker would hide the builds of `trunk serve`.
const FIRST_PORT: u16 = 8020;
/// The release of Binaryen that Trunk downloads.
const WASM_OPT: &str = "version_123";
const ALL_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";
const WASM_FLAGS: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
/// These make the wasm compress better. LLVM optimises twice and inlines the smallest functions.
/// It does not rewrite like code in unlike ways: a copy stays one instruction, and values are not
/// hoisted or shared.
const LLVM_FLAGS: [&str; 8] = [
    "-Cpasses=default<Oz>",
    "-Cllvm-args=-inline-threshold=15",
    "-Cllvm-args=-max-store-memcpy=1",
    "-Cllvm-args=-disable-machine-cse",
    "-Cllvm-args=-disable-machine-licm",
    "-Cllvm-args=-disable-lsr",
    "-Cllvm-args=-enable-pre=false",
    "-Cllvm-args=-enable-load-pre=false",
];
/// The first release that has them all.
const LLVM_WITH_FLAGS: u64 = 22;

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

pub fn build(sh: &Shell, tools: &Tools, profile: Profile) -> Result<()> {
    announce("Building the site into dist/");
    Ok(trunk(sh, tools, "build", profile)?.run()?)
}

/// A second release for the update tests. Its settings differ, and so nearly every file does.
pub fn next_release<'a>(sh: &'a Shell, tools: &Tools) -> Result<Cmd<'a>> {
    let flags = ["--dist=target/next-release", "--minify=false", "--filehash=false"];
    Ok(trunk(sh, tools, "build", Profile::Release)?.args(flags))
}

pub fn play(sh: &Shell, tools: &Tools, port: Option<u16>, open: bool) -> Result<()> {
    let is_free = |port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok();
    let port = port.or_else(|| (FIRST_PORT..u16::MAX).find(is_free)).context("no free port")?;
    announce(&format!("Building the game, then serving it at http://127.0.0.1:{port}/"));
    let serve = trunk(sh, tools, "serve", Profile::Release)?;
    let flags = ["--no-autoreload", &format!("--port={port}"), &format!("--open={open}")];
    Ok(serve.args(flags).run()?)
}

pub fn trunk<'a>(sh: &'a Shell, tools: &Tools, verb: &str, profile: Profile) -> Result<Cmd<'a>> {
    let mut trunk = cmd!(sh, "trunk {verb} --skip-version-check");
    // Trunk 0.21 refuses any value but "true" and "false".
    if let Some(no_colour) = sh.var_os("NO_COLOR") {
        trunk = if no_colour.is_empty() {
            trunk.env_remove("NO_COLOR")
        } else {
            trunk.env("NO_COLOR", "true")
        };
    }
    if has_wasm_opt(sh) {
        // `--offline` stops Trunk from downloading tools, but also stops cargo from fetching.
        run_within(10, cmd!(sh, "cargo fetch --quiet"))?;
        trunk = trunk.arg("--offline");
    } else {
        eprintln!("wasm-opt is missing or too old, so Trunk will download it");
        // Unless it is given a version, Trunk takes any wasm-opt that it finds.
        trunk = trunk.env("TRUNK_TOOLS_WASM_OPT", WASM_OPT).env("XDG_CACHE_HOME", &tools.folder);
    }
    Ok(match profile {
        Profile::Dev => trunk,
        Profile::Release => {
            let flags = [path_remapping_flags(sh)?, llvm_flags(sh)?, library_flags(sh, tools)];
            let (name, flags) = rustflags(&flags.concat());
            trunk.arg("--release").env_remove("RUSTFLAGS").env_remove(ALL_FLAGS).env(name, flags)
        }
    })
}

/// The variable that gives rustc these flags, and its value. Flags for all targets reach Trunk's
/// hook too, which then recompiles what the tests share with it, but only they can hold a space.
fn rustflags(flags: &[String]) -> (&'static str, String) {
    if flags.iter().any(|flag| flag.contains(char::is_whitespace)) {
        (ALL_FLAGS, flags.join("\x1f"))
    } else {
        (WASM_FLAGS, flags.join(" "))
    }
}

/// An older compiler builds the same game, a little larger.
fn llvm_flags(sh: &Shell) -> Result<Vec<String>> {
    let llvm = VersionMeta::for_command(cmd!(sh, "rustc").into())?.llvm_version;
    let has_them = llvm.is_some_and(|llvm| llvm.major >= LLVM_WITH_FLAGS);
    Ok(if has_them { LLVM_FLAGS.map(String::from).into() } else { Vec::new() })
}

/// Where the small standard library cannot be built, the usual one makes the same game, but larger.
fn library_flags(sh: &Shell, tools: &Tools) -> Vec<String> {
    let folder = small_std::build(sh, tools)
        .inspect_err(|error| eprintln!("{error:#}\nUsing Rust's own standard library instead"));
    folder.iter().map(|folder| format!("--sysroot={}", folder.display())).collect()
}

/// Panic messages name their source files; this keeps the builder's folders out of the wasm.
fn path_remapping_flags(sh: &Shell) -> Result<Vec<String>> {
    let mut folders = registries(sh)?;
    folders.push(cmd!(sh, "rustc --print sysroot").read()?.into());
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

/// The folders into which cargo unpacks what it downloads.
fn registries(sh: &Shell) -> Result<Vec<PathBuf>> {
    let cargo_home = sh.var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    let sources = cargo_home.context("set CARGO_HOME")?.join("registry").join("src");
    Ok(sh.read_dir(sources).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_are_for_the_wasm_alone_unless_one_has_a_space() {
        assert_eq!(rustflags(&["/a".into(), "/b".into()]), (WASM_FLAGS, "/a /b".into()));
        assert_eq!(rustflags(&["/a b".into(), "/c".into()]), (ALL_FLAGS, "/a b\x1f/c".into()));
    }
}
