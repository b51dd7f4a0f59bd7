//! What the browser allows here, so that no control is shown and dead.

use wasm_bindgen::prelude::*;

use super::events::{document, window};
use super::host::parent;
use super::{address, portal};
use crate::parts::Abilities;

#[wasm_bindgen]
extern "C" {
    type DomainHolder;
    #[wasm_bindgen(method, setter, catch)]
    fn set_domain(this: &DomainHolder, domain: &str) -> Result<(), js_sys::Error>;
}

pub fn find() -> Abilities {
    let sandbox = sandbox();
    let allows = |token| sandbox.as_ref().is_none_or(|tokens| tokens.contains(token));
    let is_on_portal = portal::find().is_some();
    Abilities {
        is_on_portal,
        download: allows("allow-downloads"),
        print: allows("allow-modals"),
        fullscreen: document().fullscreen_enabled(),
        address: Some(address::bare())
            .filter(|address| address.starts_with("http") && !is_on_portal),
    }
}

/// The frame's `sandbox` attribute, or an empty one where it exists but cannot be read.
pub fn sandbox() -> Option<String> {
    parent()?;
    if window().origin() == "null" {
        return Some(String::new());
    }
    if let Ok(Some(frame)) = window().frame_element() {
        return frame.get_attribute("sandbox");
    }
    // No frame may take an empty domain. Chromium and Safari say when a sandbox is the reason.
    let refusal = document().unchecked_ref::<DomainHolder>().set_domain("").err()?;
    refusal.message().includes("sandbox", 0).then(String::new)
}
