mod burrows;
mod pace;
mod turns;
mod undo;
