//! Finds or installs what building the page needs.
//!
//! Each tool comes from the first of: `PATH`; conda-forge, if micromamba is there; rustup or
//! `cargo install`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::step::{announce, run_within};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";

/// Proof that the shell's `PATH` leads to everything that a build needs.
pub struct Tools {
    pub folder: PathBuf,
}

impl Tools {
    /// Moves the shell to the repository's root and puts the tools on its `PATH`.
    pub fn set_up(sh: &Shell, root: &Path) -> Result<Self> {
        let folder = match env::var_os("CARROT_TOOLS") {
            Some(folder) => std::path::absolute(folder)?,
            None => dirs::cache_dir().context("set CARROT_TOOLS")?.join("carrot-valley"),
        };
        sh.change_dir(root);
        let tools = Self { folder };
        tools.extend_path(sh)?;
        tools.install_from_conda(sh)?;
        // Cargo told us where it is; but the cargo that can build wasm may be another.
        sh.set_var("CARGO", find(sh, "cargo").context("cargo is not on PATH")?);

        if !has_wasm_target(sh) {
            announce("Adding Rust's WebAssembly target");
            run_within(3, cmd!(sh, "rustup target add {WASM_TARGET}")).context(
                "Rust has no WebAssembly target. Add it, or install micromamba and try again",
            )?;
        }
        if !has_trunk(sh) {
            tools.cargo_install(sh, "trunk", TRUNK, &["--locked"])?;
        }
        let lock = sh.read_file("Cargo.lock")?;
        let bindgen = locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen is locked")?;
        if version_of(sh, "wasm-bindgen").as_deref() != Some(bindgen) {
            let only_the_cli = ["--no-default-features", "--bin", "wasm-bindgen"];
            tools.cargo_install(sh, "wasm-bindgen-cli", bindgen, &only_the_cli)?;
        }
        Ok(tools)
    }

    fn conda_prefix(&self) -> PathBuf {
        self.folder.join("conda")
    }

    fn extend_path(&self, sh: &Shell) -> Result<()> {
        let conda_bin = if cfg!(windows) { "Library/bin" } else { "bin" };
        let ours = [self.folder.join("bin"), self.conda_prefix().join(conda_bin)];
        let theirs = sh.var_os("PATH").unwrap_or_default();
        sh.set_var("PATH", env::join_paths(ours.into_iter().chain(env::split_paths(&theirs)))?);
        Ok(())
    }

    fn install_from_conda(&self, sh: &Shell) -> Result<()> {
        let mut packages = Vec::new();
        if !has_wasm_target(sh) {
            packages.push(format!("rust={CONDA_RUST}"));
            packages.push(format!("rust-std-{WASM_TARGET}={CONDA_RUST}"));
        }
        if !has_trunk(sh) {
            packages.push(format!("trunk={TRUNK}"));
        }
        if find(sh, "wasm-opt").is_none() {
            packages.push("binaryen".to_owned());
        }
        if packages.is_empty() || find(sh, "micromamba").is_none() {
            return Ok(());
        }

        let prefix = self.conda_prefix();
        announce(&format!("Installing {} into {}", packages.join(", "), prefix.display()));
        let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
        let install = cmd!(sh, "micromamba {verb} -qy -p {prefix} -c conda-forge {packages...}");
        if let Err(error) = run_within(10, install) {
            eprintln!("{error}; trying rustup and cargo instead");
        }
        Ok(())
    }

    fn cargo_install(&self, sh: &Shell, name: &str, version: &str, flags: &[&str]) -> Result<()> {
        let folder = &self.folder;
        announce(&format!("Compiling {name} into {} (minutes, once)", folder.display()));
        run_within(30, cmd!(sh, "cargo install {name}@{version} --root {folder} {flags...}"))
            .with_context(|| format!("cannot install {name} {version}; put it on PATH yourself"))
    }
}

/// Looks on the shell's `PATH`. On Windows this also finds scripts, such as `npm.cmd`.
pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// The folders into which cargo unpacks what it downloads.
pub fn registries(sh: &Shell) -> Result<Vec<PathBuf>> {
    let cargo_home = sh.var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(dirs::home_dir()?.join(".cargo")));
    let sources = cargo_home.context("set CARGO_HOME")?.join("registry").join("src");
    Ok(sh.read_dir(sources).unwrap_or_default())
}

fn has_wasm_target(sh: &Shell) -> bool {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read();
    libraries.is_ok_and(|folder| sh.path_exists(folder))
}

/// `data-cargo-profile-release`, in index.html, is unknown to Trunk before 0.21.
fn has_trunk(sh: &Shell) -> bool {
    version_of(sh, "trunk").is_some_and(|version| {
        let numbers: Vec<u32> = version.split('.').map_while(|part| part.parse().ok()).collect();
        numbers >= vec![0, 21]
    })
}

fn version_of(sh: &Shell, program: &str) -> Option<String> {
    let line = cmd!(sh, "{program} --version").ignore_stderr().read().ok()?;
    line.split_whitespace().nth(1).map(str::to_owned)
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock =
            "name = \"a-macro\"\r\nversion = \"1.0.0\"\r\nname = \"a\"\r\nversion = \"0.2.3\"";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
