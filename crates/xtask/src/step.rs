//! Telling the user what is going on, and never leaving them with a hung download.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::Cmd;

pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

/// Runs a command that needs the network, and gives up on it after `minutes`.
pub fn run_within(minutes: u64, command: Cmd) -> Result<()> {
    let shown = command.to_string();
    eprintln!("$ {shown}");
    let mut child =
        Command::from(command).spawn().with_context(|| format!("cannot start `{shown}`"))?;
    let Some(status) = child.wait_timeout(Duration::from_secs(minutes * 60))? else {
        child.kill()?;
        child.wait()?;
        bail!("`{shown}` did not finish in {minutes} minutes; is the network reachable?");
    };
    ensure!(status.success(), "`{shown}` failed ({status})");
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use xshell::{Shell, cmd};

    use super::*;

    #[test]
    fn a_command_that_hangs_is_stopped_and_named() {
        let sh = Shell::new().unwrap();
        let error = run_within(0, cmd!(sh, "sleep 600")).unwrap_err();
        assert!(error.to_string().starts_with("`sleep 600` did not finish"));
    }

    #[test]
    fn a_command_that_fails_is_an_error() {
        let sh = Shell::new().unwrap();
        assert!(run_within(1, cmd!(sh, "true")).is_ok());
        assert!(run_within(1, cmd!(sh, "false")).is_err());
    }
}
