//! Checks what `ARCHITECTURE.md` says of who may import whom.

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

#[test]
fn no_test_id_drives_behaviour_or_style() {
    let styles = glob::glob(concat!(env!("CARGO_MANIFEST_DIR"), "/static/**/*.css")).unwrap();
    let styles =
        styles.map(Result::unwrap).map(|file| (file.clone(), fs::read_to_string(file).unwrap()));
    for (file, text) in styles.chain(LAYERS.into_iter().flat_map(sources)) {
        assert!(!text.contains("[data-testid"), "{file:?}");
    }
}
