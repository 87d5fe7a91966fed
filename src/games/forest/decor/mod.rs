//! What the menus and panels are dressed with: views of the woods, and widgets made of wood.

pub mod pictures;
pub mod plates;

pub mod wood;
