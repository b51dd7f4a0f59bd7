//! Finds or installs what building the page needs.
//!
//! Each tool comes from the first of: `PATH`; conda-forge, if micromamba is there; rustup,
//! `cargo install` or, for ruff, pip.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::step::{announce, run_within};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const RUFF: &str = "0.16.9";
const CARGO_ABOUT: &str = "0.9.3";
/// The first that reads `data-wasm-opt-params` in index.html. Trunk.toml names it too.
const OLDEST_TRUNK: &str = "0.21.3";
/// The oldest that the game has been built with. Debian 12's, 108, cannot read the wasm.
const OLDEST_WASM_OPT: &str = "121";
/// Trunk 0.21 locks a libdeflate whose AVX-512 code GCC 16 refuses. These leave that code out.
/// Trunk 0.22 has the fix, but needs a newer Rust than the game does.
const TRUNK_CFLAGS: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
                            -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

/// The folder of installed tools. Once this exists, the shell's `PATH` has all that a build needs.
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
        tools.install_from_conda(sh);
        // `CARGO` names the cargo that ran xtask, which may not be the one that can build wasm.
        sh.set_var("CARGO", find(sh, "cargo").context("cargo is not on PATH")?);

        if !has_wasm_target(sh) {
            announce("Adding Rust's WebAssembly target");
            run_within(3, cmd!(sh, "rustup target add {WASM_TARGET}")).context(
                "Rust has no WebAssembly target. Add it, or install micromamba and try again",
            )?;
        }
        if !has_trunk(sh) {
            let theirs = sh.var("CFLAGS").unwrap_or_default();
            let _cflags = sh.push_env("CFLAGS", format!("{theirs} {TRUNK_CFLAGS}"));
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

    /// Takes minutes, so only the command that needs it calls this.
    pub fn install_cargo_about(&self, sh: &Shell) -> Result<()> {
        if version_of(sh, "cargo-about").as_deref() != Some(CARGO_ABOUT) {
            self.cargo_install(sh, "cargo-about", CARGO_ABOUT, &["--locked", "--features=cli"])?;
        }
        Ok(())
    }

    /// Adds the standard library's sources to the Rust that is in use, which has this version.
    pub fn install_rust_sources(&self, sh: &Shell, version: &str) -> Result<()> {
        if find(sh, "rustc").is_some_and(|rustc| rustc.starts_with(self.conda_prefix())) {
            self.conda_install(sh, &[format!("rust-src={version}")]);
            return Ok(());
        }
        announce("Adding the sources of Rust's standard library");
        run_within(3, cmd!(sh, "rustup component add rust-src"))
    }

    /// Finds or installs ruff, and returns its path.
    pub fn ruff(&self, sh: &Shell) -> Result<PathBuf> {
        // Releases differ in what they report and in how they format.
        let is_right = || version_of(sh, "ruff").as_deref() == Some(RUFF);
        if !is_right() {
            self.conda_install(sh, &[format!("ruff={RUFF}")]);
        }
        if let Some(ruff) = find(sh, "ruff").filter(|_| is_right()) {
            return Ok(ruff);
        }
        let folder = self.folder.join(format!("ruff-{RUFF}"));
        let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
        let ruff = programs.join("ruff").with_extension(env::consts::EXE_EXTENSION);
        if !ruff.exists() {
            announce(&format!("Installing ruff into {}", folder.display()));
            let python = if cfg!(windows) { "python" } else { "python3" };
            let advice = || format!("cannot install ruff {RUFF}; put it on PATH yourself");
            cmd!(sh, "{python} -m venv {folder}").run().with_context(advice)?;
            let pip = programs.join("pip");
            run_within(5, cmd!(sh, "{pip} install --quiet ruff=={RUFF}")).with_context(advice)?;
        }
        Ok(ruff)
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

    fn install_from_conda(&self, sh: &Shell) {
        let mut packages = Vec::new();
        if !has_wasm_target(sh) {
            packages.push(format!("rust={CONDA_RUST}"));
            packages.push(format!("rust-std-{WASM_TARGET}={CONDA_RUST}"));
        }
        if !has_trunk(sh) {
            packages.push(format!("trunk={TRUNK}"));
        }
        if !has_wasm_opt(sh) {
            packages.push(format!("binaryen>={OLDEST_WASM_OPT}"));
        }
        self.conda_install(sh, &packages);
    }

    /// Does nothing without micromamba. The caller looks for the tools again, and has another way.
    fn conda_install(&self, sh: &Shell, packages: &[String]) {
        if packages.is_empty() || find(sh, "micromamba").is_none() {
            return;
        }

        let prefix = self.conda_prefix();
        announce(&format!("Installing {} into {}", packages.join(", "), prefix.display()));
        let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
        let install = cmd!(sh, "micromamba {verb} -qy -p {prefix} -c conda-forge {packages...}");
        if let Err(error) = run_within(10, install) {
            eprintln!("{error}; trying another way");
        }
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

fn has_wasm_target(sh: &Shell) -> bool {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read();
    libraries.is_ok_and(|folder| sh.path_exists(folder))
}

fn has_trunk(sh: &Shell) -> bool {
    version_of(sh, "trunk").is_some_and(|version| is_at_least(&version, OLDEST_TRUNK))
}

pub fn has_wasm_opt(sh: &Shell) -> bool {
    version_of(sh, "wasm-opt").is_some_and(|version| is_at_least(&version, OLDEST_WASM_OPT))
}

fn version_of(sh: &Shell, program: &str) -> Option<String> {
    // Trunk 0.21 fails if NO_COLOR is 1.
    let command = cmd!(sh, "{program} --version").env_remove("NO_COLOR");
    version_in(&command.ignore_stderr().read().ok()?).map(str::to_owned)
}

fn version_in(line: &str) -> Option<&str> {
    line.split_whitespace().find(|word| word.starts_with(|first: char| first.is_ascii_digit()))
}

fn is_at_least(version: &str, oldest: &str) -> bool {
    let numbers = |version: &str| -> Vec<u32> {
        version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
    };
    numbers(version) >= numbers(oldest)
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_that_is_too_old_is_not_accepted() {
        for (line, oldest, accepted) in [
            ("trunk 0.21.2", OLDEST_TRUNK, false),
            ("trunk 0.21.3", OLDEST_TRUNK, true),
            ("trunk 0.21.14", OLDEST_TRUNK, true),
            ("trunk 0.22.0-beta.1", OLDEST_TRUNK, true),
            ("wasm-opt version 108", OLDEST_WASM_OPT, false),
            ("wasm-opt version 123 (version_123)", OLDEST_WASM_OPT, true),
        ] {
            assert_eq!(is_at_least(version_in(line).unwrap(), oldest), accepted, "{line}");
        }
    }

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock =
            "name = \"a-macro\"\r\nversion = \"1.0.0\"\r\nname = \"a\"\r\nversion = \"0.2.3\"";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
