//! SVG markup shown as an image. The browser treats an image as a whole, whereas it goes through
//! every shape of an inline drawing when anything near changes.

use yew::NodeRef;

use super::dom::{find, set_attribute};
use crate::art::Art;

/// The markup of all the drawings that share a sheet with this one.
pub fn sheet_of(art: Art) -> String {
    let sheet = find(art.href()).and_then(|drawing| drawing.parent_element());
    sheet.map(|sheet| sheet.inner_html()).unwrap_or_default()
}

/// Shows SVG markup in an `<img>`; it can use the drawings of `sheet`. Those are hidden rather than
/// put in `<defs>`, where the browser would style even the unused ones, which triples its work.
pub fn show(image: &NodeRef, sheet: &str, view_box: &str, markup: &str) {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}' preserveAspectRatio='none' stroke='#5a3825' stroke-width='3' \
         stroke-linecap='round' stroke-linejoin='round'><svg display='none'>{sheet}</svg>{markup}</svg>"
    );
    let address =
        format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&svg)));
    set_attribute(image, "src", &address);
}
