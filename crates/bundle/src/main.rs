//! Run by Trunk after every build; see `Trunk.toml`.

use std::env;

use anyhow::{Context, Result};
use carrot_bundle::Site;

fn main() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR").context("this program is for Trunk to run")?;
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    carrot_bundle::finish(&Site::at(folder), is_release)
}
