//! The page's own address.

use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::window;
use crate::state::settings::url_keys;

/// The address without its query or fragment.
pub fn bare() -> String {
    before(before(&whole(), '#'), '?').into()
}

/// The settings that the query asks for.
pub fn presets() -> Vec<(&'static str, String)> {
    let query = UrlSearchParams::new_with_str(&window().location().search().unwrap_or_default());
    url_keys().into_iter().filter_map(|key| Some((key, query.as_ref().ok()?.get(key)?))).collect()
}

/// What follows the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().get(1..).unwrap_or_default().into()
}

pub fn clear_fragment() {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(before(&whole(), '#')));
    }
}

fn whole() -> String {
    window().location().href().unwrap_or_default()
}

fn before(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}
