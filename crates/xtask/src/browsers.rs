//! Finds or installs what the browser tests need: npm packages and the browsers themselves.

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::step::{announce, run_within};
use crate::tools::{Tools, find};

/// The names that tests/support/chromium.ts looks for too.
const CHROMIUM: [&str; 3] = ["chromium", "google-chrome", "chromium-browser"];
const HEADLESS_SHELL: &str = "chromium-headless-shell";
/// An apt pattern for the package under either of its names; newer releases have the second.
const WEBKIT_DRIVER: &str =
    "?and(?or(?exact-name(webkit2gtk-driver),?exact-name(webkitgtk-webdriver)),?not(?virtual))";

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    let npm = find(sh, "npm").context("this needs Node.js 20 or newer, from https://nodejs.org")?;
    Ok(sh.cmd(npm))
}

/// A script from `tools/`.
pub fn tool<'a>(sh: &'a Shell, script: &str) -> Cmd<'a> {
    cmd!(sh, "node --import tsx tools/{script}.ts")
}

pub fn run_tool(sh: &Shell, script: &str, arguments: &[&str]) -> Result<()> {
    Ok(tool(sh, script).args(arguments).run()?)
}

/// Installs the npm packages and Chromium.
pub fn set_up(sh: &Shell, tools: &Tools) -> Result<()> {
    install_packages(sh)?;
    if sh.var_os("CHROMIUM").is_some() || CHROMIUM.iter().any(|name| find(sh, name).is_some()) {
        return Ok(());
    }
    announce("Installing Chromium");
    if apt_install(sh, &["chromium", "fonts-dejavu-core"])? {
        return Ok(());
    }
    sh.set_var("PLAYWRIGHT_BROWSERS_PATH", tools.folder.join("playwright"));
    run_within(10, npm(sh)?.args(["exec", "playwright", "install", "chromium"]))
        .context("cannot install Chromium; put it on PATH, or its path in CHROMIUM")
}

/// Installs Chromium's headless shell where it can. Without it the tests use Chromium, and are slower.
pub fn set_up_shell(sh: &Shell) {
    if sh.var_os("CHROMIUM").is_none()
        && find(sh, HEADLESS_SHELL).is_none()
        && let Err(error) = apt_install(sh, &[HEADLESS_SHELL])
    {
        eprintln!("{error}; the tests will use Chromium itself");
    }
}

/// Installs Firefox and WebKit where it can. The tests of a missing one are skipped, except in CI.
pub fn set_up_other_engines(sh: &Shell) -> Result<()> {
    let mut packages = Vec::new();
    if find(sh, "firefox").or_else(|| find(sh, "firefox-esr")).is_none() {
        packages.push("firefox-esr");
    }
    if find(sh, "WebKitWebDriver").and(find(sh, "Xvfb")).is_none() {
        packages.extend([WEBKIT_DRIVER, "xvfb"]);
    }
    if !packages.is_empty() {
        announce("Installing the other browser engines");
        if !apt_install(sh, &packages)? {
            let packages = packages.join("' '");
            eprintln!("Not installed, so not tested. On Debian: sudo apt-get install '{packages}'");
        }
    }
    Ok(())
}

pub fn install_packages(sh: &Shell) -> Result<()> {
    let installed = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if !sh.read_file(installed).is_ok_and(|installed| installed == lock) {
        announce("Installing the npm packages of the tests");
        run_within(10, npm(sh)?.args(["ci", "--no-audit", "--no-fund", "--ignore-scripts"]))?;
        sh.write_file(installed, lock)?;
    }
    Ok(())
}

/// Installs only as root on Debian, as in a container. Returns false anywhere else.
fn apt_install(sh: &Shell, packages: &[&str]) -> Result<bool> {
    let is_debian = sh.read_file("/etc/os-release").is_ok_and(|os| os.contains("\nID=debian"));
    if !is_debian || cmd!(sh, "id -u").read()? != "0" {
        return Ok(false);
    }
    run_within(5, cmd!(sh, "apt-get update -qq"))?;
    let install = cmd!(sh, "apt-get install -qqy --no-install-recommends {packages...}");
    run_within(15, install.env("DEBIAN_FRONTEND", "noninteractive"))?;
    Ok(true)
}

/// The browser tests and the measurements ask it for positions and for the puzzles' solutions.
pub fn build_lab(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo build --locked --package carrot-lab").run()?)
}
