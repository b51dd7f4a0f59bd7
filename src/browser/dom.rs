//! The few things that the view and the effects need from the DOM, beyond what Yew does.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, MouseEvent};
use yew::{NodeRef, TargetCast};

use super::document;

/// web-sys drops the promises of the full-screen methods, and a refusal would go unhandled.
#[wasm_bindgen]
extern "C" {
    type Promising;
    #[wasm_bindgen(method, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Promising) -> JsValue;
    #[wasm_bindgen(method, js_name = exitFullscreen)]
    fn exit_fullscreen(this: &Promising) -> JsValue;
    #[wasm_bindgen(method, js_name = catch)]
    fn on_failure(this: &Promising, handler: &JsValue);
}

pub(super) fn ignore_failure(promise: &JsValue) {
    thread_local! {
        static IGNORE: JsValue = Closure::<dyn FnMut(JsValue)>::new(drop).into_js_value();
    }
    if promise.is_object() {
        IGNORE.with(|ignore| promise.unchecked_ref::<Promising>().on_failure(ignore));
    }
}

pub(super) fn toggle_fullscreen() {
    let document = document();
    match (document.fullscreen_element(), document.document_element()) {
        (None, Some(page)) => {
            ignore_failure(&page.unchecked_ref::<Promising>().request_fullscreen())
        }
        _ => ignore_failure(&document.unchecked_ref::<Promising>().exit_fullscreen()),
    }
}

pub(super) fn set_language(tag: &str, title: &str) {
    document().set_title(title);
    mark_page("lang", tag);
}

pub(super) fn mark_page(attribute: &str, value: &str) {
    if let Some(page) = document().document_element() {
        _ = page.set_attribute(attribute, value);
    }
}

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The address of an image of a drawing that uses only its own sheet. The browser treats an image
/// as a whole, whereas it goes through every shape of an inline drawing when anything near changes.
pub fn image_of(drawing: &str, view_box: &str) -> String {
    let sheet = find(drawing).and_then(|drawing| drawing.parent_element());
    let sheet = sheet.map(|sheet| sheet.inner_html()).unwrap_or_default();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}' stroke='#5a3825' stroke-width='3' \
         stroke-linecap='round' stroke-linejoin='round'><defs>{sheet}</defs><use href='{drawing}'/></svg>"
    );
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&svg)))
}

/// Where a click fell in its target, in thousandths of the target's width.
pub fn clicked_point(event: &MouseEvent) -> (i16, i16) {
    let bounds = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let scaled =
        |client: i32, edge: f64| ((f64::from(client) - edge) * 1000.0 / bounds.width()) as i16;
    (scaled(event.client_x(), bounds.left()), scaled(event.client_y(), bounds.top()))
}

/// The text in the `<input>` that an event came from.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// The text in an `<input>`, which is left empty.
pub fn take_typed(node: &NodeRef) -> String {
    let Some(input) = node.get().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return String::new();
    };
    let text = input.value();
    input.set_value("");
    text
}
