//! Telling the user what is going on, and never leaving them with a hung download.

use std::io::{Write, stderr};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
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

/// Runs `commands` in turn while `work` goes on. If that fails, no further command is started.
pub fn alongside(commands: Vec<Cmd>, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let commands: Vec<_> = commands.into_iter().map(|it| (it.to_string(), it.into())).collect();
    let has_failed = AtomicBool::new(false);
    thread::scope(|scope| {
        let others = scope.spawn(|| {
            let mut due = commands.into_iter().take_while(|_| !has_failed.load(Ordering::Relaxed));
            due.try_for_each(|(shown, command)| run_held(&shown, command))
        });
        work().inspect_err(|_| has_failed.store(true, Ordering::Relaxed))?;
        others.join().map_err(|_| anyhow!("a thread has panicked"))?
    })
}

/// Prints a command's output in one piece when it ends, so that no other's is mixed into it.
fn run_held(shown: &str, mut command: Command) -> Result<()> {
    let output = command.output().with_context(|| format!("cannot start `{shown}`"))?;
    let heading = format!("$ {shown}\n");
    stderr().write_all(&[heading.as_bytes(), &output.stdout, &output.stderr].concat())?;
    ensure!(output.status.success(), "`{shown}` failed ({})", output.status);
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
    fn a_failure_on_either_side_is_an_error() {
        let sh = Shell::new().unwrap();
        assert!(alongside(vec![cmd!(sh, "true"), cmd!(sh, "true")], || Ok(())).is_ok());
        let error = alongside(vec![cmd!(sh, "true"), cmd!(sh, "false")], || Ok(())).unwrap_err();
        assert!(error.to_string().starts_with("`false` failed"));
        let error = alongside(vec![cmd!(sh, "true")], || bail!("the work")).unwrap_err();
        assert_eq!(error.to_string(), "the work");
    }

    #[test]
    fn a_command_that_fails_is_an_error() {
        let sh = Shell::new().unwrap();
        assert!(run_within(1, cmd!(sh, "true")).is_ok());
        assert!(run_within(1, cmd!(sh, "false")).is_err());
    }
}
