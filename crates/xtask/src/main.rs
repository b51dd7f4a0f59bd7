//! `cargo xtask`: every command that the project needs, each setting up its own tools.

mod baseline;
mod browsers;
mod licences;
mod package;
mod site;
mod small_std;
mod step;
mod test;
mod tools;
mod voices;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

use crate::browsers::run_tool;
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
    Test {
        /// Check format and lints, run the Rust tests, and run the browser tests tagged @quick
        ///
        /// Those play a few games and puzzles in Chromium. The packages and the weighing are left out.
        #[arg(long, conflicts_with = "playwright")]
        quick: bool,
        /// Run only browser tests, giving Playwright these arguments
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Write zips for game sites and for Yandex Games, the game as one HTML file, and covers to packages/
    Package,
    /// Build, list the download file by file, and fail if it is over budget
    Weigh,
    /// Measure the release build in Chromium, beside a Yew counter
    Bench {
        /// Measure only these
        #[arg(value_parser = ["download", "start", "animation", "carrying", "thinking", "hints", "idle", "memory", "lighthouse"])]
        only: Vec<String>,
        /// Write the table into docs/measurements.md
        #[arg(long, conflicts_with = "only")]
        record: bool,
    },
    /// Redraw the icons, the screenshots and the moving picture from the real game
    Pictures,
    /// Rewrite the notice of the libraries' licences, after the libraries have changed
    Licences,
    /// Remake the narrator's clips whose text has changed, and check them by listening
    Voices(voices::Options),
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
        Task::Test { quick: true, .. } => test::quickly(&sh, &tools),
        Task::Test { playwright, .. } if playwright.is_empty() => test::everything(&sh, &tools),
        Task::Test { playwright, .. } => test::in_browsers(&sh, &tools, &playwright),
        Task::Package => {
            build_for_tools(&sh, &tools)?;
            package::write(&sh)?;
            run_tool(&sh, "covers", &[])?;
            run_tool(&sh, "listing", &[])
        }
        Task::Weigh => {
            build_for_tools(&sh, &tools)?;
            run_tool(&sh, "budget", &[])
        }
        Task::Bench { only, record } => {
            build_for_tools(&sh, &tools)?;
            baseline::build(&sh, &tools)?;
            browsers::build_lab(&sh)?;
            let mut arguments: Vec<_> = only.iter().map(String::as_str).collect();
            arguments.extend(record.then_some("--record"));
            run_tool(&sh, "bench/main", &arguments)
        }
        Task::Pictures => {
            build_for_tools(&sh, &tools)?;
            run_tool(&sh, "icons", &[])?;
            run_tool(&sh, "screenshots", &[])?;
            run_tool(&sh, "film", &[])
        }
        Task::Licences => licences::write(&sh, &tools),
        Task::Voices(options) => voices::record(&sh, &tools, &options),
    }
}

/// The scripts in `tools/` all look at the release build.
fn build_for_tools(sh: &Shell, tools: &Tools) -> Result<()> {
    browsers::set_up(sh, tools)?;
    site::build(sh, tools, Profile::Release)
}
