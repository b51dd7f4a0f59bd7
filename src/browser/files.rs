//! Files and the clipboard.

use carrot_trail::MAX_PROGRESS_BYTES;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, FileReader, HtmlAnchorElement, HtmlDocument, HtmlInputElement, Url};
use yew::{Callback, TargetCast};

use super::dom;
use super::events::document;
use crate::parts::FileKind;

pub fn download(kind: FileKind, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(match kind {
        FileKind::Game => "carrot-valley.json",
        FileKind::Progress => "carrot-valley-progress.json",
        FileKind::SetAside => "carrot-valley-set-aside.json",
    });
    // The address is not revoked: Safari reads it later, and it holds only a few KiB.
    link.click();
    Ok(())
}

/// Sends on the text of the file chosen in an `<input>`. Of a huge one, just enough is read to
/// refuse it.
pub fn read_chosen_file(event: &Event, send: Callback<String>) -> Option<()> {
    // UTF-16 takes up to twice the bytes of its text, and two for its mark.
    const MOST_READ: i32 = 2 * (MAX_PROGRESS_BYTES as i32 + 2);
    let input: HtmlInputElement = event.target_unchecked_into();
    let start = input.files()?.get(0)?.slice_with_i32_and_i32(0, MOST_READ).ok()?;
    input.set_value("");
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&start).ok()?;
    let finished = reader.clone();
    let done = Closure::once_into_js(move |_: JsValue| {
        let text = finished.result().ok().and_then(|result| result.as_string());
        send.emit(text.unwrap_or_default());
    });
    reader.set_onloadend(Some(done.unchecked_ref()));
    Some(())
}

/// Selects the link on the page and copies it; `false` if that is refused. The newer clipboard
/// interface is closed to a frame of another origin.
pub fn copy_link() -> bool {
    let Some(field) = dom::find("input[readonly]") else { return false };
    field.unchecked_into::<HtmlInputElement>().select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
