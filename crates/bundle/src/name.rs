//! Puts the game's name into the site's pages and its manifest.

use anyhow::{Result, ensure};

use crate::folder::Folder;
use crate::manifest::MANIFEST;
use crate::page::PAGE;

const NAMED: [&str; 3] = [PAGE, MANIFEST, "example/index.html"];

/// Replaces `{name en}` with the name in `en.txt` of `names`, and so for each language. The space
/// makes the minifier keep the quotes round an attribute.
pub(crate) fn write_names(site: &Folder, names: &Folder) -> Result<()> {
    for named in NAMED {
        let mut text = site.read_text(named)?;
        for file in names.names()? {
            text = with_name(&text, file.trim_end_matches(".txt"), names.read_text(&file)?.trim())?;
        }
        site.write(named, text)?;
    }
    Ok(())
}

fn with_name(text: &str, language: &str, name: &str) -> Result<String> {
    let is_plain = !name.is_empty() && !name.contains(['"', '<', '>', '\\', '\n']);
    ensure!(is_plain, r#"the name in {language}.txt must be one line, without " < > or \"#);
    Ok(text.replace(&format!("{{name {language}}}"), name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_fills_its_own_places() {
        let page = r#"<p title="{name en}">{name en}, {name ru}"#;
        let filled = with_name(page, "en", "Bunny's Run").unwrap();
        assert_eq!(filled, r#"<p title="Bunny's Run">Bunny's Run, {name ru}"#);
    }

    #[test]
    fn a_name_that_would_break_the_page_is_refused() {
        for name in ["", r#"The "Valley""#, "<b>Valley", "Two\nlines"] {
            assert!(with_name("{name en}", "en", name).is_err(), "{name}");
        }
    }
}
