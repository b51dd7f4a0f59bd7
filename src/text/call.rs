//! What the game says to the child as it goes. Each call has one or more wordings, in which
//! `{who}` stands for a player's name.

use carrot_game::Obstacle;
use carrot_rules::Roll;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    YourTurn,
    /// A computer player's.
    TheirTurn,
    /// A person with no bunny left is to roll.
    RollForFox,
    Rolled(Roll),
    Bounced(Obstacle),
    /// On a mushroom.
    Sprang,
    Slid,
    TookTreat,
    /// With the carrots that it found.
    YouHid(u8),
    TheyHid,
    YouArrived,
    TheyArrived,
    Escaped,
    /// With whether it was more than one bunny.
    YouWereCaught(bool),
    TheyWereCaught,
    FoxNearsWarren,
    /// Short, because the counting starts within a second.
    Feast,
    Wins,
    SharedWin,
    /// How a team game ended.
    BasketIsFull(bool),
    /// Says whom the praise that follows is for.
    WellDone,
}
