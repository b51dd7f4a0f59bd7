//! The steps between Trunk's output and a finished site.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use serde::Serialize;

use crate::art::drawings;
use crate::download::Download;
use crate::end_mark::{mark_script, mark_styles};
use crate::folder::Folder;
use crate::imports;
use crate::manifest::{Manifest, write_manifests};
use crate::name::write_names;
use crate::pack::write_packs;
use crate::page::{PAGE, Page};
use crate::voice::write_voices;
use crate::worker::{WORKER, write_release};

/// The script of `static/shell` that starts the others, and so comes last.
const LOADER: &str = "loader.js";
const FONT: &str = "carrot.woff2";
/// Trunk cannot rename what it copies, and some hosts want lower-case names.
const LICENCE: (&str, &str) = ("licences/carrot-valley.txt", include_str!("../../../LICENSE"));

/// `FILES` in `static/shell/globals.d.ts`.
#[derive(Serialize)]
struct Files {
    wasm: Download,
    font: Download,
    packs: BTreeMap<String, Download>,
    voices: BTreeMap<String, Vec<String>>,
    manifests: BTreeMap<String, Manifest>,
    worker: Option<&'static str>,
}

/// Finishes the `site` that Trunk has built, with the art, packs and voices of `sources`, the folder
/// `static`. Only a release gets a service worker.
pub fn finish(site: &Folder, sources: &Folder, is_release: bool) -> Result<()> {
    site.write(LICENCE.0, LICENCE.1)?;
    write_names(site, &sources.subfolder("name"))?;
    let wasm = site.name_ending_in(".wasm")?;
    if is_release {
        shorten_imports(site, &wasm)?;
    }
    let mut packs = write_packs(site, &sources.subfolder("packs"))?;
    let files = Files {
        wasm: Download::embed(site, &wasm)?,
        font: Download::embed(site, FONT)?,
        voices: write_voices(site, &sources.subfolder("voices"), &mut packs)?,
        packs,
        manifests: write_manifests(site)?,
        worker: is_release.then_some(WORKER),
    };

    let mut page = Page { html: site.read_text(PAGE)? };
    join_styles(site, &mut page)?;
    join_shell(site, &sources.subfolder("shell"), &mut page, &files)?;
    mark_scripts(site)?;
    let art = drawings(&sources.subfolder("art"))?;
    page.fill("art", &format!(r#"<div id="art" hidden>{art}</div>"#))?;

    if is_release {
        write_release(site, page)
    } else {
        site.remove(WORKER)?;
        site.write(PAGE, page.html)
    }
}

fn shorten_imports(site: &Folder, wasm: &str) -> Result<()> {
    let bindings = wasm.replace("_bg.wasm", ".js");
    let (module, script) = imports::shorten(&site.read(wasm)?, &site.read_text(&bindings)?)?;
    site.write(wasm, module)?;
    site.write(&bindings, script)
}

fn join_styles(site: &Folder, page: &mut Page) -> Result<()> {
    let mut styles = String::new();
    for file in page.take_files("link[rel=stylesheet]")? {
        styles += &site.read_text(&file)?;
        site.remove(&file)?;
    }
    let file = site.write_hashed("styles", "css", mark_styles(&styles))?;
    page.fill("styles", &format!(r#"<link rel="stylesheet" href="{file}">"#))
}

fn join_shell(site: &Folder, shell: &Folder, page: &mut Page, files: &Files) -> Result<()> {
    let mut names = shell.names()?;
    names.retain(|name| name.ends_with(".js"));
    names.sort_by_key(|name| name == LOADER);
    let scripts: String = names.iter().map(|name| shell.read_text(name)).collect::<Result<_>>()?;
    let files = serde_json::to_string(files)?;
    let scripts =
        minifier::js::minify(&scripts).map_err(|error| anyhow!("in the shell: {error}"))?;
    let script = format!("(()=>{{const FILES={files};{scripts}}})()");
    let file = site.write_hashed("shell", "js", script)?;
    page.fill("shell", &format!(r#"<script src="{file}"></script>"#))
}

/// Gives an end mark to each script at the top of the site.
fn mark_scripts(site: &Folder) -> Result<()> {
    for name in site.names()? {
        if name.ends_with(".js") && !name.contains('/') && name != WORKER {
            site.write(&name, mark_script(&site.read_text(&name)?))?;
        }
    }
    Ok(())
}
