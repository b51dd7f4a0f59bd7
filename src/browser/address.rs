//! The page's own address.

use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::events::window;
use crate::parts::Address;
use crate::settings::url_keys;

/// The address without its query or fragment.
pub fn bare() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split(['?', '#']).next().unwrap_or_default().into()
}

/// The address with this puzzle and this fragment, and its other parameters as they are.
pub fn with(Address { puzzle, fragment, .. }: &Address) -> Result<String, JsValue> {
    let url = Url::new(&window().location().href()?)?;
    match puzzle {
        _ if *puzzle == parameter("puzzle") => {}
        Some(id) => url.search_params().set("puzzle", id),
        None => url.search_params().delete("puzzle"),
    }
    url.set_hash(fragment);
    Ok(url.href())
}

/// What follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().get(1..).unwrap_or_default().into()
}

pub fn parameter(key: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(key)
}

/// The settings that the query asks for.
pub fn presets() -> Vec<(&'static str, String)> {
    url_keys().into_iter().filter_map(|key| Some((key, parameter(key)?))).collect()
}
