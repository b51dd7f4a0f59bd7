mod pace;
mod turns;
mod undo;
