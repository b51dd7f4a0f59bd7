//! Builds `crates/baseline` with the game's own settings, read from the game's own files so
//! that the two cannot drift apart.

use anyhow::{Context, Result};
use xshell::Shell;

use crate::site::{Profile, trunk};
use crate::step::announce;
use crate::tools::Tools;

/// Writes the site to `target/baseline/dist`.
pub fn build(sh: &Shell, tools: &Tools) -> Result<()> {
    announce("Building the baseline, a Yew counter");
    let config = sh.read_file("Trunk.toml")?;
    let (build_settings, _) = config.split_once("[watch]").context("Trunk.toml has no [watch]")?;
    let page = sh.read_file("index.html")?;
    let link = page.split('<').find(|tag| tag.contains(r#"rel="rust""#));
    let link = link.context("index.html has no Rust link")?;
    let link = link.replacen("link", r#"<link href="../../crates/baseline""#, 1);

    let _inside = sh.push_dir(sh.create_dir("target/baseline")?);
    sh.write_file("Trunk.toml", build_settings)?;
    sh.write_file("start.js", "wasm_bindgen()")?;
    let start = r#"<script data-trunk defer src="start.js"></script>"#;
    let head = format!("<head><title>Counter</title>{link}{start}</head>");
    sh.write_file("index.html", format!("<!doctype html><html>{head}<body></body></html>"))?;
    Ok(trunk(sh, tools, "build", Profile::Release)?.run()?)
}
