//! Night Ninja: a turn-based stealth puzzle.
