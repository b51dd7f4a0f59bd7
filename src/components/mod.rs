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
mod style;
pub mod surprises;
mod team;
mod tickle;
mod trouble;

pub use backdrop::Backdrop;
pub use basket::{basket, carrots};
pub use blanket::blanket;
pub use board::{
    Board, BoardPhase, BoardProps, Tiles, Vignette, burrow_carrots, fox_starts, nearest,
};
pub use bubble::Bubble;
pub use bunny::{Bunny, Expression, clothing};
pub use button::{Button, ButtonProps, flag, pill, sends, tool};
pub use canvas::{Area, Canvas, Figure, Region, Sprite, area_style, standing, view_box};
pub use character::{Character, Reaction};
pub use child_picture::{child_badge, child_picture};
pub use context::{Decor, Dispatch, Pointing, use_decor, use_dispatch, use_language};
pub use dialog::Modal;
pub use die::{DieButton, DieOnBlanket, DiePicture, DieState, face};
pub use drag::{Drag, Grip, use_drag};
pub use game_picture::{GamePicture, emblem};
pub use icon::{Icon, badge};
pub use illustration::Illustration;
pub use later::Later;
pub use portrait::portrait;
pub use seat::{SeatCard, in_flight, reaction};
pub use stage::{Stage, use_layout, use_viewport};
pub use style::use_style;
pub use team::TeamBasket;
pub use tickle::{use_fleeting, use_recent, use_tickle};
pub use trouble::{Trouble, creature};
