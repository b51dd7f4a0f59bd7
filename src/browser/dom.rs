//! Finding elements, and setting the attributes and styles that Yew does not.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

use super::events::document;

pub(super) fn set_language(tag: &str, title: &str) {
    document().set_title(title);
    mark_page("lang", tag);
}

/// Setting `lang` restyles the whole page even if it is the same, so this only sets what differs.
pub(super) fn mark_page(attribute: &str, value: &str) {
    let differs = |page: &Element| page.get_attribute(attribute).as_deref() != Some(value);
    if let Some(page) = document().document_element().filter(differs) {
        _ = page.set_attribute(attribute, value);
    }
}

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn scroll_top(node: &NodeRef) -> i32 {
    node.cast::<Element>().map_or(0, |element| element.scroll_top())
}

pub fn scroll_to(node: &NodeRef, top: i32) {
    node.cast::<Element>().inspect(|element| element.set_scroll_top(top));
}

pub fn set_attribute(node: &NodeRef, name: &str, value: &str) {
    _ = node.cast::<Element>().map(|element| element.set_attribute(name, value));
}

/// Works on HTML and SVG elements alike.
pub fn set_style(node: &NodeRef, declarations: &str) {
    if let Some(element) = node.get() {
        element.unchecked_into::<HtmlElement>().style().set_css_text(declarations);
    }
}

/// The value for an element's `~style`. A strict Content-Security-Policy blocks the attribute
/// `style`, but allows the property.
pub fn style(declarations: &str) -> JsValue {
    // A native test renders without a browser, and so can make no JavaScript string.
    if cfg!(target_family = "wasm") { declarations.into() } else { JsValue::UNDEFINED }
}
