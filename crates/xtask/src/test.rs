//! Every check that the project has, quickest first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::browsers::{self, npm, run_tool};
use crate::package;
use crate::site::{self, Profile};
use crate::step::announce;
use crate::tools::{Tools, WASM_TARGET};

pub fn run(sh: &Shell, tools: &Tools) -> Result<()> {
    browsers::set_up(sh, tools)?;
    browsers::set_up_other_engines(sh)?;

    announce("Checking format and lints");
    cmd!(sh, "cargo fmt --all --check").run()?;
    npm(sh)?.args(["run", "lint"]).run()?;
    cmd!(
        sh,
        "cargo clippy --locked --workspace --all-targets -- -D warnings"
    )
    .run()?;
    cmd!(
        sh,
        "cargo clippy --locked --target {WASM_TARGET} -- -D warnings"
    )
    .run()?;

    announce("Running the Rust tests");
    cmd!(sh, "cargo test --locked --workspace").run()?;

    site::build(sh, tools, Profile::Release)?;
    package::write(sh)?;

    announce("Running the browser tests");
    npm(sh)?.arg("test").run()?;

    announce("Weighing the download");
    run_tool(sh, "budget", &[])
}
