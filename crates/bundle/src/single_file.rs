//! The whole game as one HTML file, which plays by double click.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::finish::EMBEDDED;
use crate::page::tags;
use crate::site::{PAGE, Site};

/// Inlines a finished site's scripts, styles and icon, and drops the links that only a server can use.
/// The licences follow as comments.
pub fn single_file(site: &Site) -> Result<String> {
    let mut page = site.read_text(PAGE)?;
    // The copies go before the first script, so that the shell never looks for a file.
    let mut embedded = Some(inline("script", &site.read_text(&site.find(EMBEDDED, ".js")?)?)?);
    for tag in tags(&page) {
        let markup = if tag.file.ends_with(".js") {
            embedded.take().unwrap_or_default() + &inline("script", &site.read_text(&tag.file)?)?
        } else if tag.file.ends_with(".css") {
            inline("style", &site.read_text(&tag.file)?)?
        } else if tag.file == "favicon.svg" {
            let icon = BASE64_STANDARD.encode(site.read(&tag.file)?);
            format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}">"#)
        } else {
            String::new()
        };
        page = page.replace(&tag.markup, &markup);
    }
    for licence in site.names_in("licences/")? {
        page += &format!("\n<!-- {licence}\n\n{}-->", site.read_text(&licence)?);
    }
    Ok(page)
}

fn inline(element: &str, text: &str) -> Result<String> {
    ensure!(!text.contains(&format!("</{element}")), "this text would close its own <{element}>");
    Ok(format!("<{element}>{text}</{element}>"))
}
