//! The steps between Trunk's output and a finished site.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::art::drawings;
use crate::imports::shrink_imports;
use crate::page::{append, tags};
use crate::site::{PAGE, Site, fingerprint};

/// How the name of the script with the base64 copies begins.
pub(crate) const EMBEDDED: &str = "embedded";
/// How the name of each script from `static/shell` begins.
const SHELL_FOLDER: &str = "shell/";
const FONT: &str = "carrot.woff2";
const WORKER: &str = "sw.js";
/// Trunk cannot rename what it copies, and some hosts want lower-case names.
const LICENCE: (&str, &str) = ("licences/carrot-valley.txt", include_str!("../../../LICENSE"));

/// Inlines the art, joins the stylesheets and the shell's scripts, and writes the base64 copies
/// that the shell falls back on. For a release it also shrinks the imports, and tells the service
/// worker which files make it up.
pub fn finish(site: &Site, art: &Site, is_release: bool) -> Result<()> {
    site.write(LICENCE.0, LICENCE.1)?;
    let mut page = site.read_text(PAGE)?;

    let styles = take_files(site, &mut page, |file| file.ends_with(".css"))?;
    let styles = site.write_hashed("styles", "css", &styles)?;

    let wasm = site.find("", ".wasm")?;
    if is_release {
        shrink_imports(site)?;
    }
    let embedded = write_embedded(site, &wasm)?;
    let worker = if is_release { format!(",worker:{WORKER:?}") } else { String::new() };
    let files =
        format!("const FILES={{wasm:{wasm:?},font:{FONT:?},embedded:{embedded:?}{worker}}}");
    let scripts = take_files(site, &mut page, |file| file.starts_with(SHELL_FOLDER))?;
    site.remove_folder(SHELL_FOLDER)?;
    let shell = site.write_hashed("shell", "js", &format!("(()=>{{{files};{scripts}}})()"))?;

    // Inline, because `<use>` cannot reach another file from a sandboxed frame.
    let page = append(&page, "body", &format!(r#"<div id="art" hidden>{}</div>"#, drawings(art)?))?;
    // Last in the body, the shell runs after the art is parsed and before it is painted. In the
    // head it would delay the picture; deferred, it would ask for the wasm only after the paint.
    let page = append(&page, "head", &format!(r#"<link rel="stylesheet" href="{styles}">"#))?;
    let page = append(&page, "body", &format!(r#"<script src="{shell}"></script>"#))?;
    site.write(PAGE, &page)?;

    if is_release { write_worker(site) } else { site.remove(WORKER) }
}

/// Takes the chosen files out of the page and the site, and returns their joined text.
fn take_files(site: &Site, page: &mut String, chosen: impl Fn(&str) -> bool) -> Result<String> {
    let mut joined = String::new();
    for tag in tags(page).iter().filter(|tag| chosen(&tag.file)) {
        joined += &site.read_text(&tag.file)?;
        // Minified scripts end without a semicolon.
        joined += if tag.file.ends_with(".js") { ";" } else { "" };
        site.remove(&tag.file)?;
        *page = page.replace(&tag.markup, "");
    }
    Ok(joined)
}

fn write_embedded(site: &Site, wasm: &str) -> Result<String> {
    let wasm = BASE64_STANDARD.encode(site.read(wasm)?);
    let font = BASE64_STANDARD.encode(site.read(FONT)?);
    let script = format!(r#"self.carrotEmbedded={{wasm:"{wasm}",font:"{font}"}}"#);
    site.write_hashed(EMBEDDED, "js", &script)
}

/// Stamps the page and the worker with one id, by which the worker knows its own page.
///
/// The worker stores the icons and the files at the top of the site. The other folders hold what
/// playing never needs, such as the pictures for an install dialog.
fn write_worker(site: &Site) -> Result<()> {
    let mut files = [site.names_in("")?, site.names_in("icons/")?].concat();
    let contents: Vec<_> = files.iter().map(|file| site.read(file)).collect::<Result<_>>()?;
    let id = fingerprint(&contents.concat());
    files.retain(|file| file != WORKER && !file.starts_with(EMBEDDED));

    let stamp = format!(r#"<meta name="release" content="{id}">"#);
    site.write(PAGE, append(&site.read_text(PAGE)?, "head", &stamp)?)?;
    let worker = site.read_text(WORKER)?;
    site.write(WORKER, format!("const RELEASE = {{ id: {id:?}, files: {files:?} }};\n{worker}"))
}
