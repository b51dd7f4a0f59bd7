//! Every check that the project has. Much of the work can use only one core, so it runs in pairs.

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::browsers::{self, npm, tool};
use crate::site::{self, Profile};
use crate::step::{alongside, announce};
use crate::tools::{Tools, WASM_TARGET};
use crate::{licences, package};

pub fn everything(sh: &Shell, tools: &Tools) -> Result<()> {
    set_up_chromium(sh, tools)?;
    browsers::set_up_other_engines(sh)?;
    let mut others = script_lints(sh, tools)?;
    others.extend(releases(sh, tools)?);
    alongside(others, || {
        check_rust(sh)?;
        build_for_trunk_serve(sh)
    })?;
    package::write(sh)?;
    run_playwright(sh, &[])?;

    announce("Weighing the download");
    Ok(tool(sh, "budget").run()?)
}

/// The lints, the Rust tests, and the browser tests that are tagged `@quick`.
pub fn quickly(sh: &Shell, tools: &Tools) -> Result<()> {
    set_up_chromium(sh, tools)?;
    let mut others = script_lints(sh, tools)?;
    others.push(site::trunk(sh, tools, "build", Profile::Release)?);
    alongside(others, || check_rust(sh))?;
    run_playwright(sh, &["--grep=@quick".into()])
}

pub fn in_browsers(sh: &Shell, tools: &Tools, playwright: &[String]) -> Result<()> {
    set_up_chromium(sh, tools)?;
    browsers::set_up_other_engines(sh)?;
    announce("Building the site, and what the browser tests need besides");
    alongside(releases(sh, tools)?, || {
        browsers::build_lab(sh)?;
        build_for_trunk_serve(sh)
    })?;
    package::write(sh)?;
    run_playwright(sh, playwright)
}

fn set_up_chromium(sh: &Shell, tools: &Tools) -> Result<()> {
    browsers::set_up(sh, tools)?;
    browsers::set_up_shell(sh);
    Ok(())
}

/// The format and the lints of all that is not Rust.
fn script_lints<'a>(sh: &'a Shell, tools: &Tools) -> Result<Vec<Cmd<'a>>> {
    let ruff = tools.ruff(sh)?;
    Ok(vec![
        cmd!(sh, "{ruff} format --check --no-cache tools/voices"),
        cmd!(sh, "{ruff} check --no-cache tools/voices"),
        npm(sh)?.args(["run", "lint"]),
    ])
}

fn releases<'a>(sh: &'a Shell, tools: &Tools) -> Result<Vec<Cmd<'a>>> {
    Ok(vec![site::trunk(sh, tools, "build", Profile::Release)?, site::next_release(sh, tools)?])
}

/// This also builds `carrot-lab`, which the browser tests need.
fn check_rust(sh: &Shell) -> Result<()> {
    announce("Checking format and lints, and building the site meanwhile");
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --locked --target {WASM_TARGET} -- -D warnings").run()?;
    licences::check(sh)?;

    announce("Running the Rust tests");
    Ok(cmd!(sh, "cargo test --locked --workspace").run()?)
}

/// Compiles beforehand what `trunk serve` will, so that its test does not hold up the others.
fn build_for_trunk_serve(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo build --locked --target {WASM_TARGET}").run()?)
}

fn run_playwright(sh: &Shell, arguments: &[String]) -> Result<()> {
    announce("Running the browser tests");
    Ok(npm(sh)?.args(["test", "--"]).args(arguments).run()?)
}
