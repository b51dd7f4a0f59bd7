//! Carrot Valley in the browser. `ARCHITECTURE.md` is the map.

mod app;
mod art;
mod browser;
mod components;
mod input;
#[cfg(test)]
mod layers;
mod layout;
mod lesson;
mod narration;
mod parts;
mod screens;
mod settings;
mod state;
mod text;

/// Less than half the code of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    if cfg!(not(target_family = "wasm")) {
        // Outside a browser, the program lists the phrases for `cargo xtask voices` to record.
        println!("{}", text::script::to_json());
    } else if let Some(root) = browser::root() {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
