//! Checks what `ARCHITECTURE.md` says of who may import whom.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it, so there is no cycle among them.
const LAYERS: [&str; 13] = [
    "art",
    "layout",
    "input",
    "lesson",
    "text",
    "settings",
    "narration",
    "parts",
    "browser",
    "components",
    "screens",
    "state",
    "app",
];

fn sources(layer: &str) -> Vec<(PathBuf, String)> {
    let module = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
    let patterns = [module.with_extension("rs"), module.join("**/*.rs")];
    let files = patterns.iter().flat_map(|pattern| glob::glob(pattern.to_str().unwrap()).unwrap());
    let read = |file: PathBuf| (file.clone(), fs::read_to_string(file).unwrap());
    // A screen's tests drive it through the root.
    let is_test = |file: &PathBuf| file.iter().any(|part| part == "tests" || part == "tests.rs");
    let sources: Vec<_> =
        files.map(Result::unwrap).filter(|file| !is_test(file)).map(read).collect();
    assert!(!sources.is_empty(), "there is no {layer}");
    sources
}

#[test]
fn no_module_imports_a_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for (file, text) in sources(layer) {
            for later in &LAYERS[index + 1..] {
                assert!(!text.contains(&format!("crate::{later}")), "{file:?} imports {later}");
            }
        }
    }
}

#[test]
fn no_component_knows_the_shared_parts() {
    for (file, text) in sources("components") {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let mut words = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric()));
        assert!(!words.any(|word| word == "Parts"), "{file:?}");
    }
}

#[test]
fn only_the_browser_module_uses_the_browser() {
    for layer in LAYERS.into_iter().filter(|&layer| layer != "browser") {
        for (file, text) in sources(layer) {
            assert!(
                !["web_sys", "js_sys", "gloo"].iter().any(|name| text.contains(name)),
                "{file:?}"
            );
        }
    }
}

fn styles() -> Vec<(PathBuf, String)> {
    let files = glob::glob(concat!(env!("CARGO_MANIFEST_DIR"), "/static/**/*.css")).unwrap();
    files
        .map(Result::unwrap)
        .map(|file| (file.clone(), fs::read_to_string(file).unwrap()))
        .collect()
}

#[test]
fn no_test_id_drives_behaviour_or_style() {
    for (file, text) in styles().into_iter().chain(LAYERS.into_iter().flat_map(sources)) {
        assert!(!text.contains("[data-testid"), "{file:?}");
    }
}

/// The sheets are joined into one, where a screen's rule would restyle another screen.
#[test]
fn no_two_sheets_claim_one_class_or_animation() {
    let mut owners = BTreeMap::new();
    for (file, text) in styles() {
        let is_common = ["base.css", "stage.css"].iter().any(|name| file.ends_with(name));
        let claims = text.lines().filter_map(|line| line.strip_suffix(" {")).filter(|name| {
            let is_class = name.starts_with('.') && !name[1..].contains([' ', '.', ':', '[']);
            name.starts_with("@keyframes") || (is_class && !is_common)
        });
        for name in claims {
            let owner = owners.entry(name.to_owned()).or_insert_with(|| file.clone());
            assert_eq!(*owner, file, "{name}");
        }
    }
}
