//! Sprites, the font and the list of quads that a frame is made of.
