//! Carrot Valley in the browser. `ARCHITECTURE.md` is the map.

mod app;
mod browser;
mod state;
mod text;
mod view;

fn main() {
    if let Some(root) = browser::root() {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
