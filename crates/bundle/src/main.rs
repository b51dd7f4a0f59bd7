//! Run by Trunk after every build; see `Trunk.toml`.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use carrot_bundle::Site;

fn main() -> Result<()> {
    let folder = |name| env::var_os(name).context("this program is for Trunk to run");
    let site = Site::at(folder("TRUNK_STAGING_DIR")?);
    let art = Site::at(Path::new(&folder("TRUNK_SOURCE_DIR")?).join("static/art"));
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    carrot_bundle::finish(&site, &art, is_release)
}
