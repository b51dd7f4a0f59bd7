//! Answers to touches that are no choice. They live in the component, so they cannot change a game.

use yew::prelude::*;

use crate::browser::Timeout;

/// As long as the longest answer's animation.
const ANSWER_MS: u32 = 1100;

/// What has just been touched, and the way to say that something has.
#[hook]
pub fn use_tickle<T: Copy + PartialEq + 'static>() -> (Option<T>, Callback<T>) {
    use_fleeting(ANSWER_MS)
}

/// A value that is forgotten after a time, and the way to set it.
#[hook]
pub fn use_fleeting<T: Copy + PartialEq + 'static>(ms: u32) -> (Option<T>, Callback<T>) {
    let touched = use_state_eq(|| None);
    let setter = touched.setter();
    use_effect_with(*touched, move |touched: &Option<T>| {
        let timer = touched.map(|_| Timeout::new(ms, move || setter.set(None)));
        move || drop(timer)
    });
    let setter = touched.setter();
    (*touched, Callback::from(move |thing| setter.set(Some(thing))))
}
