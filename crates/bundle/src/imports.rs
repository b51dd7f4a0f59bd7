//! Gives short names to the functions that the wasm imports from its bindings.
//!
//! wasm-bindgen ends each name with a hash, which does not compress and is in both files.

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// How the names that have a hash begin.
const HASHED: &str = "__wbg_";

/// Returns the wasm and its bindings, with the new names in both.
pub(crate) fn shorten(wasm: &[u8], bindings: &str) -> Result<(Vec<u8>, String)> {
    let (mut module, mut script) = (Module::new(), bindings.to_owned());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(old) => {
                let mut new = ImportSection::new();
                for import in old.into_imports() {
                    let import = import?;
                    let mut name = import.name.to_owned();
                    if name.starts_with(HASHED) {
                        name = short_name(import.name, bindings)?;
                        script = script.replace(import.name, &name);
                    }
                    new.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
                }
                module.section(&new);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection {
                        id,
                        data: &wasm[range.start as usize..range.end as usize],
                    });
                }
            }
        }
    }
    Ok((module.finish(), script))
}

/// It depends on the bindings alone, so a cached copy of them suits the wasm of any wasm-opt.
fn short_name(name: &str, bindings: &str) -> Result<String> {
    let (before, _) = bindings.split_once(name).with_context(|| format!("{name} is not bound"))?;
    Ok(format!("_{}", before.matches(HASHED).count()))
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, TypeSection};

    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        types.ty().function([], []);
        for name in names {
            imports.import("bindings", name, EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&types).section(&imports);
        module.finish()
    }

    #[test]
    fn a_hashed_name_changes_in_both_files_and_nothing_else_does() {
        let wasm = importing(["__wbindgen_init", "__wbg_log_0f3a"]);
        let short = shorten(&wasm, "{__wbg_get_77c1:a,__wbg_log_0f3a:b}").unwrap();
        assert_eq!(short, (importing(["__wbindgen_init", "_1"]), "{__wbg_get_77c1:a,_1:b}".into()));
        assert!(shorten(&wasm, "{}").is_err());
    }
}
