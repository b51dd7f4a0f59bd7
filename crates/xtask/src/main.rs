//! `cargo xtask`: every command that the project needs, each setting up its own tools.

mod browsers;
mod site;
mod step;
mod test;
mod tools;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

use crate::site::Profile;
use crate::tools::Tools;

/// Builds, serves and tests Carrot Valley.
///
/// Missing tools are installed into the user's cache folder, or into CARROT_TOOLS if it is set.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it and open it in a browser
    Play {
        /// The port to serve on [default: the first free one from 8020]
        #[arg(long)]
        port: Option<u16>,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
    },
    /// Write the whole site to dist/
    Build {
        /// Build quickly: unoptimised, and without the service worker
        #[arg(long)]
        dev: bool,
    },
    /// Check format and lints, run the Rust and browser tests, and weigh the download
    Test,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let tools = Tools::set_up(&sh, root.context("xtask is not inside the repository")?)?;
    match task {
        Task::Play { port, no_open } => site::play(&sh, &tools, port, !no_open),
        Task::Build { dev: true } => site::build(&sh, &tools, Profile::Dev),
        Task::Build { dev: false } => site::build(&sh, &tools, Profile::Release),
        Task::Test => test::run(&sh, &tools),
    }
}
