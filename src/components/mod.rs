//! What two or more screens draw. Each knows only its props and the contexts in `context`.

mod backdrop;
mod basket;
mod blanket;
mod board;
mod bubble;
mod bunny;
mod button;
mod canvas;
mod character;
mod child_picture;
mod context;
mod dialog;
mod die;
mod drag;
mod game_picture;
mod icon;
mod illustration;
mod later;
mod portrait;
mod seat;
mod stage;
pub mod surprises;
mod team;
mod tickle;
mod trouble;

pub use backdrop::Backdrop;
pub use basket::{basket, carrots};
pub use blanket::blanket;
pub use board::{
    Board, BoardPhase, BoardProps, Controls, Vignette, burrow_carrots, fox_starts, nearest, tiles,
};
pub use bubble::bubble;
pub use bunny::{Bunny, Expression, clothing};
pub use button::{Button, ButtonProps, Data, flag, pill, sends, tool};
pub use canvas::{
    Area, Canvas, Region, Sprite, area_style, figure, fixture, sign, standing, ticklish, view_box,
};
pub use character::{Reaction, character, crown};
pub use child_picture::{child_badge, child_picture};
pub use context::{Decor, Dispatch, Pointing, Surroundings, use_decor, use_dispatch, use_language};
pub use dialog::Modal;
pub use die::{DieButton, DieOnBlanket, DieState, die_picture, face, rolled};
pub use drag::{Drag, Grip, use_drag};
pub use game_picture::{emblem, game_picture};
pub use icon::{badge, icon};
pub use illustration::Illustration;
pub use later::Later;
pub use portrait::portrait;
pub use seat::{SeatCard, in_flight, reaction};
pub use stage::{Stage, use_layout, use_viewport};
pub use team::TeamBasket;
pub use tickle::{use_fleeting, use_recent, use_tickle};
pub use trouble::{Trouble, creature};
