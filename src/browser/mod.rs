//! The only code that touches the browser. It makes no decisions about the game: it turns what
//! happens into actions, and carries out effects. The game goes on without whatever is refused.

mod abilities;
mod address;
mod audio;
pub mod dom;
pub mod drag;
mod events;
mod executor;
mod files;
pub mod focus;
mod fullscreen;
mod history;
mod host;
pub mod input;
mod keys;
pub mod picture;
mod portal;
mod promises;
mod set_aside;
mod shell;
mod speech;
mod storage;
mod touch;
pub mod viewport;
mod voice;
mod wake_lock;

pub use events::root;
pub use executor::Browser;
pub use files::read_chosen_file;
pub use gloo_timers::callback::Timeout;
