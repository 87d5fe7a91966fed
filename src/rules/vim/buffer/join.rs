//! `J`.

use super::{Buffer, Cause, Failure};
use crate::rules::vim::{letters::is_white, Editor};

/// Neovim's default `comments`, each with whether a blank must follow it.
const LEADERS: [(&str, bool); 10] = [
    ("/*", false),
    ("*/", false),
    ("*", true),
    ("//", false),
    ("#", true),
    ("%", false),
    ("XCOMM", false),
    (">", false),
    ("-", true),
    ("•", true),
];

impl Buffer {
    /// Joins the lines from `top` to `bottom`, with a space between two unless one is there or `)` follows.
    pub(super) fn join(&mut self, top: i32, bottom: i32) -> Result<(), Failure> {
        let (text, mut joined) = (&*self.text, String::new());
        let (mut before, mut is_all_empty) = (text.line(top), text.length(top) == 0);
        let (start, mut end, mut seam) = (text.span(top).end, text.span(top).end, 0);
        for y in top + 1..=bottom {
            let mut skipped = text.indent(y) as usize;
            if self.editor() == Editor::Neovim && ends_in_comment(text.line(y - 1)) {
                skipped += leader_length(&text.line(y)[skipped..]);
            }
            joined += &text.spell(end..text.span(y - 1).end);
            let rest = &text.line(y)[skipped..];
            let has_space = is_all_empty || before.last().is_some_and(|&letter| is_white(letter));
            seam = usize::from(!has_space && rest.first().is_some_and(|&first| first != ')'));
            joined += &" "[..seam];
            (before, is_all_empty, end) =
                (rest, is_all_empty && rest.is_empty(), text.span(y).start + skipped);
        }
        let mut at = self.replace(start..end, &joined, Cause::Join)?;
        at.x = if top == bottom { 0 } else { at.x - seam as i32 };
        self.go(at);
        Ok(())
    }
}

fn leader_at(line: &[char], x: usize) -> Option<&'static str> {
    let fits = |&(leader, needs_blank): &(&str, bool)| {
        let mut rest = line[x..].iter();
        leader.chars().all(|letter| rest.next() == Some(&letter))
            && (!needs_blank || rest.next().is_none_or(|&letter| is_white(letter)))
    };
    let leader = LEADERS.into_iter().find(fits)?.0;
    (leader != "*" || line[..x].iter().all(|&letter| is_white(letter))).then_some(leader)
}

/// Whether the last leader in a line is any but `*/`. Of two that overlap, or before a `>`, the earlier counts.
fn ends_in_comment(line: &[char]) -> bool {
    let mut found = None;
    for x in (0..line.len()).rev() {
        match (leader_at(line, x), found) {
            (Some(leader), None | Some(">")) => found = Some(leader),
            (Some(leader), Some(later)) if leader.len() == 2 && later != "*/" => found = Some(leader),
            (_, None | Some(">")) => {}
            _ => break,
        }
    }
    found.is_some_and(|leader| leader != "*/")
}

/// The letters of the leader that begins `rest`, with the blanks after it. Only `>` can be followed by another.
fn leader_length(rest: &[char]) -> usize {
    let mut length = 0;
    while let Some(leader) =
        leader_at(rest, length).filter(|&leader| leader != "*/" && (length == 0 || leader == ">"))
    {
        length += leader.chars().count();
        length += rest[length..].iter().take_while(|&&letter| is_white(letter)).count();
        if leader != ">" {
            break;
        }
    }
    length
}
