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
    let (latest, redraw) = (use_mut_ref(|| (None, 0)), use_force_update());
    let (value, number) = *latest.borrow();
    let is_recent = use_recent(number, ms);
    let shown = value.filter(|_| is_recent);
    let set = move |new| {
        if shown != Some(new) {
            latest.replace((Some(new), number + 1));
            redraw.force_update();
        }
    };
    (shown, set.into())
}

/// Whether this count, which starts at 0, has changed in the last `ms`.
#[hook]
pub fn use_recent(number: u32, ms: u32) -> bool {
    let forgotten = use_state_eq(|| 0);
    let setter = forgotten.setter();
    use_effect_with(number, move |&number| {
        let timer = (number > 0).then(|| Timeout::new(ms, move || setter.set(number)));
        move || drop(timer)
    });
    number != *forgotten
}
