//! The size of the window, and of the part of it that no notch covers.

use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::dom::find;
use crate::layout::{Rect, Viewport};

/// A hidden frame has no size at all, and is laid out as one of this many pixels.
const SMALLEST: i32 = 120;

pub fn measure() -> Viewport {
    let rect = |selector| {
        let element = find(selector)?;
        let (width, height) = (element.offset_width(), element.offset_height());
        Some(Rect::new(
            element.offset_left(),
            element.offset_top(),
            width.max(SMALLEST),
            height.max(SMALLEST),
        ))
    };
    let measured = rect("#viewport").zip(rect("#safe-area"));
    measured.map_or(Viewport::new(SMALLEST, SMALLEST), |(window, safe)| Viewport { window, safe })
}

/// Calls back whenever the viewport changes, until it is dropped.
pub struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn FnMut()>,
}

impl Watch {
    pub fn new(on_change: impl FnMut() + 'static) -> Option<Self> {
        let callback = Closure::<dyn FnMut()>::new(on_change);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(&find("#safe-area")?.into());
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
