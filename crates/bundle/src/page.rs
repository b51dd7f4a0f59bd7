//! Reads and adds to the page as Trunk writes it, minified or not.

use anyhow::{Context, Result};
use regex::Regex;

/// A `<script src>` or a `<link href>`.
#[derive(Debug, PartialEq)]
pub(crate) struct Tag {
    pub markup: String,
    pub file: String,
}

/// Every tag that loads a file, in the order of the page.
pub(crate) fn tags(page: &str) -> Vec<Tag> {
    Regex::new(
        r#"<(?:script|link)[^>]*[[:space:]](?:src|href)="?(?:\./)?([^" >]+)[^>]*>(?:</script>)?"#,
    )
    .expect("the pattern is valid")
    .captures_iter(page)
    .map(|found| Tag { markup: found[0].to_owned(), file: found[1].to_owned() })
    .collect()
}

/// Adds markup at the end of the page's `head` or `body`.
pub(crate) fn append(page: &str, element: &str, markup: &str) -> Result<String> {
    let end = page.rfind(&format!("</{element}>"));
    let (before, after) = page.split_at(end.with_context(|| format!("the page has no {element}"))?);
    Ok([before, markup, after].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_files_whether_or_not_the_page_is_minified() {
        let page = r##"<link rel="stylesheet" href="./a.css"/><link href=b.css rel=stylesheet>
            <script defer src=./c.js></script><use href="#fox"/><a href="d.html">"##;
        let found = tags(page);
        let files: Vec<_> = found.iter().map(|tag| tag.file.as_str()).collect();
        assert_eq!(files, ["a.css", "b.css", "c.js"]);
        assert_eq!(found[2].markup, "<script defer src=./c.js></script>");
    }
}
