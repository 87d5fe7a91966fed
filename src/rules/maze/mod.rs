//! VIM Maze: key, then exit, with Vim's motions.
