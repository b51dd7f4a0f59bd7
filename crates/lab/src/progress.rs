//! The progress bar of the long commands.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error. It is drawn only on a terminal, and goes away when the work is done.
pub fn bar(steps: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear)
}
