//! Extracts the drawings from SVG sheets, as markup for the page's `#art`.

use anyhow::{Context, Result};
use roxmltree::{Document, Node};

use crate::folder::Folder;

/// One `<svg>` for each sheet, without what only lays the sheet out for an illustrator.
pub(crate) fn drawings(sheets: &Folder) -> Result<String> {
    let mut markup = String::new();
    for name in sheets.names()?.iter().filter(|name| name.ends_with(".svg")) {
        markup += &of_sheet(&sheets.read_text(name)?).with_context(|| format!("in {name}"))?;
    }
    Ok(markup)
}

/// A drawing is an element with an id.
fn of_sheet(text: &str) -> Result<String> {
    let sheet = Document::parse(text)?;
    let root = sheet.root_element();
    let is_drawing = |node: &Node| *node != root && node.has_attribute("id");
    let outermost = root
        .descendants()
        .filter(|node| is_drawing(node) && !node.ancestors().skip(1).any(|up| is_drawing(&up)));
    Ok(format!("<svg>{}</svg>", outermost.map(write).collect::<String>()))
}

/// Without comments, blanks, or what an editor adds in its own namespace.
fn write(node: Node) -> String {
    let name = node.tag_name().name();
    let attributes: String = node
        .attributes()
        .filter(|attribute| attribute.namespace().is_none() || attribute.name() == "href")
        .map(|attribute| (attribute.name(), attribute.value().replace('"', "&quot;")))
        .map(|(name, value)| format!(r#" {name}="{value}""#))
        .collect();
    let children: String = node.children().filter(Node::is_element).map(write).collect();
    if children.is_empty() {
        format!("<{name}{attributes}/>")
    } else {
        format!("<{name}{attributes}>{children}</{name}>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_each_drawing_once_and_nothing_else() {
        let sheet = r##"<svg id="sheet" xmlns:editor="e" xmlns:xlink="x">
            <g transform="translate(9)">
                <use href="#preview"/>
                <g id="fox" editor:label="Fox"><!-- her tail --> <path id="tail" d="M0 0"/></g>
            </g>
            <use id="cub" xlink:href="#fox"/>
        </svg>"##;
        assert_eq!(
            of_sheet(sheet).unwrap(),
            r##"<svg><g id="fox"><path id="tail" d="M0 0"/></g><use id="cub" href="#fox"/></svg>"##
        );
    }
}
