//! Keeping the focus where a keyboard, a switch or a screen reader needs it.
//!
//! A screen marks the control that it waits for with `data-first`, and those that pass the
//! focus on to it with `data-play`.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::dom::find;
use super::events::document;
use crate::parts::Focus;

pub const FIRST: &str = ".live [data-first]";
const ALL: &str = ".live button:not([aria-disabled=true])";
/// One switch must not lead through the adults' door, where it cannot answer, nor into
/// a closed group.
const SCANNED: &str = ".live button:not([aria-disabled=true], .unscanned, .unscanned *)";

pub fn shift(focus: Focus) {
    // A frame must not take the focus from the page around it.
    if !document().has_focus().unwrap_or(false) {
        return;
    }
    match focus {
        Focus::Follow if !is_on("body, [data-play]") => {}
        Focus::Enter | Focus::Follow => find(FIRST).iter().for_each(put),
        Focus::Next => cycle(SCANNED, true),
    }
}

/// Moves to the next button or the one before.
pub fn step(forwards: bool) {
    cycle(ALL, forwards);
}

pub fn is_on(selector: &str) -> bool {
    document().active_element().is_some_and(|active| active.matches(selector).unwrap_or(false))
}

fn cycle(selector: &str, forwards: bool) {
    let Ok(buttons) = document().query_selector_all(selector) else {
        return;
    };
    let (count, active) = (buttons.length(), document().active_element().map(Into::into));
    let next = match (0..count).find(|&index| buttons.get(index) == active) {
        Some(index) => (index + if forwards { 1 } else { count - 1 }) % count,
        None => 0,
    };
    if let Some(button) = buttons.get(next) {
        put(button.unchecked_ref());
    }
}

fn put(control: &HtmlElement) {
    if document().active_element().as_ref() != Some(control) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = control.focus_with_options(&options);
    }
}
