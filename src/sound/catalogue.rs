//! Every tune and effect.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tune {
    Title,
    Forest,
    Ninja,
    Maze,
    Ending,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Effect {
    // Menus
    MenuMove,
    MenuChoose,
    MenuBack,
    Refused,
    Star,
    // Forest
    Count,
    Go,
    Footstep,
    Flower,
    Item,
    ItemAppears,
    Explosion1,
    Explosion2,
    Explosion3,
    Howl,
    Cloak,
    HouseOpens,
    Win,
    Caught,
    // Ninja
    Step,
    Wait,
    Undo,
    Throw,
    Impact,
    Key,
    Door,
    Alert,
    Fire,
    Spotted,
    Complete,
    Hint,
    Princess,
    // Maze
    Type,
    Glide,
    Bump,
    MazeKey,
    Locked,
    Victory,
    Timeout,
    // Editor
    Paint,
    Erase,
}
