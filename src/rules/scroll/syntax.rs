//! Which parts of a text are comments, strings and keywords. It knows no grammar, and reads the text once.

use super::{words, Text};
use crate::rules::grid::Cell;

/// A text with no known ending is judged by this many lines.
const SAMPLED_LINES: i32 = 200;
/// The words that begin the lines between a file's header and its work.
const PREAMBLE: &str = "use import from package using extern mod require";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Comment,
    String,
    Keyword,
}

/// What opens and closes a comment or a string.
#[derive(Debug, PartialEq)]
struct Delimiters {
    open: &'static str,
    /// Empty for the end of the line.
    close: &'static str,
    token: Token,
    spans_lines: bool,
}

const fn comment(open: &'static str, close: &'static str) -> Delimiters {
    Delimiters { open, close, token: Token::Comment, spans_lines: !close.is_empty() }
}

const fn string(quote: &'static str) -> Delimiters {
    Delimiters { open: quote, close: quote, token: Token::String, spans_lines: false }
}

const fn long_string(open: &'static str, close: &'static str) -> Delimiters {
    Delimiters { open, close, token: Token::String, spans_lines: true }
}

#[derive(Debug, PartialEq)]
struct Language {
    /// The endings of its files, and the names of the built-in texts.
    endings: &'static str,
    /// Of two that begin alike, the longer comes first.
    delimiters: &'static [Delimiters],
    keywords: &'static str,
    /// A statement that prints `_`.
    print: &'static str,
}

const RUST: Language = Language {
    endings: "rs rust",
    print: "dbg!(_);",
    delimiters: &[
        comment("//", ""),
        comment("/*", "*/"),
        long_string("r#\"", "\"#"),
        long_string("\"", "\""),
        string("'"),
    ],
    keywords: "as async await break const continue crate dyn else enum extern false fn for if impl in let loop \
        match mod move mut pub ref return self Self static struct super trait true type use where while unsafe",
};
const LIKE_C: Language = Language {
    endings: "c h cc cpp cxx hh hpp cs java kt scala swift dart zig php",
    print: "debug(_);",
    delimiters: &[comment("//", ""), comment("/*", "*/"), string("\""), string("'")],
    keywords: "bool break case catch char class const continue default define do double else endif enum extern \
        false final float for fun func goto if ifdef ifndef import include int interface let long namespace new \
        null package private protected public return short sizeof static struct switch template this throw true \
        try typedef union unsigned using val var void while",
};
const LIKE_JAVASCRIPT: Language = Language {
    endings: "js mjs cjs jsx ts tsx javascript json go",
    print: "console.log(_);",
    delimiters: &[comment("//", ""), comment("/*", "*/"), long_string("`", "`"), string("\""), string("'")],
    keywords: "async await break case catch class const continue default defer delete do else export extends \
        false finally for from func function if import in instanceof interface let new nil null of package range \
        return static struct switch this throw true try type typeof undefined var while yield",
};
const PYTHON: Language = Language {
    endings: "py pyi python toml",
    print: "print(_)",
    delimiters: &[
        comment("#", ""),
        long_string("\"\"\"", "\"\"\""),
        long_string("'''", "'''"),
        string("\""),
        string("'"),
    ],
    keywords:
        "and as assert async await break class continue def del elif else except False finally for from \
        global if import in is lambda None not or pass raise return self True try while with yield",
};
const LIKE_SHELL: Language = Language {
    endings: "sh bash zsh shell rb pl yml yaml mk makefile dockerfile",
    print: "echo _",
    delimiters: &[comment("#", ""), string("\""), string("'")],
    keywords:
        "case class def do done elif else elsif end esac exit export fi for function if in local module my \
        return sub then unless until while",
};
const LIKE_SQL: Language = Language {
    endings: "sql lua",
    print: "",
    delimiters: &[comment("--", ""), comment("/*", "*/"), string("\""), string("'")],
    keywords: "AND AS BY CASE CREATE DELETE DESC ELSE END FROM GROUP HAVING IN INSERT INTO IS JOIN KEY LEFT LIMIT \
        NOT NULL ON OR ORDER PRIMARY SELECT SET TABLE THEN UPDATE VALUES WHEN WHERE WITH and do else elseif end \
        for from function if in local nil not or return select then where while",
};
const PROSE: Language = Language { endings: "md rst", delimiters: &[], keywords: "", print: "" };
const LANGUAGES: [&Language; 7] = [&RUST, &LIKE_C, &LIKE_JAVASCRIPT, &PYTHON, &LIKE_SHELL, &LIKE_SQL, &PROSE];

impl Language {
    fn named(name: &str) -> Option<&'static Self> {
        let ending = name.rsplit(['.', '/']).next().unwrap_or_default().to_ascii_lowercase();
        LANGUAGES.into_iter().find(|language| language.endings.split(' ').any(|own| own == ending))
    }

    fn guess(text: &Text) -> &'static Self {
        let lines = (0..text.line_count().min(SAMPLED_LINES)).map(|y| trimmed(text, y));
        let lines: Vec<&[char]> = lines.filter(|line| !line.is_empty()).collect();
        let any_begins =
            |starts: &[&str]| lines.iter().any(|line| starts.iter().any(|start| begins(line, start)));
        let braced = lines.iter().filter(|line| matches!(line.last(), Some('{' | '}'))).count();
        if any_begins(&["#!/"]) && !any_begins(&["def ", "import "]) {
            &LIKE_SHELL
        } else if any_begins(&["def ", "elif "]) {
            &PYTHON
        } else if any_begins(&["fn ", "pub fn ", "impl ", "let mut "]) {
            &RUST
        } else if any_begins(&["#include", "#define"]) {
            &LIKE_C
        } else if braced >= 2 && braced * 12 > lines.len() {
            &LIKE_JAVASCRIPT
        } else {
            &PROSE
        }
    }

    /// The comment or string that opens at column `x`.
    fn opening(&self, line: &[char], x: usize) -> Option<&'static Delimiters> {
        let found = self.delimiters.iter().find(|delimiters| begins(&line[x..], delimiters.open))?;
        let opens = match line[x..] {
            // In `$#` and `a#b` it is no comment.
            ['#', ..] => x == 0 || line[x - 1].is_whitespace(),
            // Anything else is a lifetime.
            ['\'', ..] if *self == RUST => matches!(line[x + 1..], ['\\', ..] | [_, '\'', ..]),
            _ => true,
        };
        opens.then_some(found)
    }
}

#[derive(Debug, PartialEq)]
pub struct Syntax {
    language: &'static Language,
    /// Each cell at which a comment or a string starts, or plain text starts again, in reading order.
    changes: Vec<(Cell, Token)>,
}

impl Syntax {
    /// `name` is the file's, or empty.
    pub fn new(name: &str, text: &Text) -> Self {
        let (language, mut changes) =
            (Language::named(name).unwrap_or_else(|| Language::guess(text)), Vec::new());
        let openers =
            Vec::from_iter(language.delimiters.iter().filter_map(|found| found.open.chars().next()));
        let mut inside = None::<&Delimiters>;
        for y in (0..text.line_count()).filter(|_| !language.delimiters.is_empty()) {
            let (line, mut x) = (text.line(y), 0);
            while x < line.len() {
                match inside {
                    Some(open) if open.close.is_empty() => break,
                    Some(open) if open.token == Token::String && line[x] == '\\' => x += 2,
                    Some(open) if begins(&line[x..], open.close) => {
                        x += open.close.len();
                        changes.push((Cell::new(x as i32, y), Token::Plain));
                        inside = None;
                    }
                    Some(_) => x += 1,
                    None if !openers.contains(&line[x]) => x += 1,
                    None => {
                        inside = language.opening(line, x);
                        changes.extend(inside.map(|open| (Cell::new(x as i32, y), open.token)));
                        x += inside.map_or(1, |open| open.open.len());
                    }
                }
            }
            if inside.take_if(|open| !open.spans_lines).is_some() {
                changes.push((Cell::new(line.len() as i32, y), Token::Plain));
            }
        }
        Self { language, changes }
    }

    /// Whether a file's name says that it holds a program, and not data or prose.
    pub fn is_source_file(name: &str) -> bool {
        let is_data = [".json", ".toml", ".yml", ".yaml"].iter().any(|ending| name.ends_with(ending));
        !is_data && Language::named(name).is_some_and(|language| *language != PROSE)
    }

    pub fn is_python(&self) -> bool {
        *self.language == PYTHON
    }

    /// That of a text with no comment, string or keyword.
    pub fn plain() -> Self {
        Self { language: &PROSE, changes: Vec::new() }
    }

    pub fn is_code(&self) -> bool {
        !self.language.delimiters.is_empty()
    }

    /// What begins a comment that runs to the line's end.
    pub fn comment_mark(&self) -> Option<&'static str> {
        self.language
            .delimiters
            .iter()
            .find(|delimiters| delimiters.close.is_empty())
            .map(|comment| comment.open)
    }

    pub fn print_statement(&self, printed: &str) -> Option<String> {
        self.language.print.contains('_').then(|| self.language.print.replace('_', printed))
    }

    /// What a cell of the text is part of. It costs a binary search and a look at one word.
    pub fn token(&self, text: &Text, cell: Cell) -> Token {
        let passed = self.changes.partition_point(|change| (change.0.y, change.0.x) <= (cell.y, cell.x));
        let is_keyword = |(_, word)| words::is_among(word, self.language.keywords);
        match self.changes[..passed].last().map_or(Token::Plain, |change| change.1) {
            Token::Plain if words::word_at(text, cell).is_some_and(is_keyword) => Token::Keyword,
            token => token,
        }
    }

    /// The first line of real work: past the licence, the opening comments and the imports.
    pub fn first_line_of_code(&self, text: &Text) -> i32 {
        let is_code = |&y: &i32| {
            !trimmed(text, y).is_empty()
                && matches!(self.token(text, text.first_non_blank(y)), Token::Plain | Token::Keyword)
        };
        let is_work = |&y: &i32| {
            let x = if begins(text.line(y), "pub ") { "pub ".len() as i32 } else { 0 };
            words::word_at(text, Cell::new(x, y)).is_some_and(|(_, word)| !words::is_among(word, PREAMBLE))
        };
        let mut code = (0..text.line_count()).filter(is_code);
        code.clone().filter(|_| self.is_code()).find(is_work).or_else(|| code.next()).unwrap_or(0)
    }
}

/// A line from its first character that is not blank.
fn trimmed(text: &Text, y: i32) -> &[char] {
    &text.line(y)[text.indent(y) as usize..]
}

fn begins(letters: &[char], start: &str) -> bool {
    start.len() <= letters.len() && start.chars().zip(letters).all(|(wanted, &letter)| wanted == letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line as `c`, `s`, `k` and `.` for comment, string, keyword and plain.
    fn tokens(name: &str, source: &str) -> String {
        let text = Text::open(source).unwrap();
        let syntax = Syntax::new(name, &text);
        let line = |y: i32| -> String {
            let cells = (0..text.line(y).len() as i32).map(|x| Cell::new(x, y));
            cells.map(|cell| ['.', 'c', 's', 'k'][syntax.token(&text, cell) as usize]).collect()
        };
        (0..text.line_count()).map(line).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn comments_strings_and_keywords_are_told_apart() {
        for (name, source, expected) in [
            ("a.rs", r#"fn f<'a>(c: &'a u8) { '"' } // if"#, "kk....................sss...ccccc"),
            ("a.rs", r##"let s = r#"a"b"#; iffy("\"//")"##, "kkk.....ssssssss.......ssssss."),
            ("a.c", "/* if\n\"one\" */ int #x;\nputs(\"cut\nif", "ccccc\ncccccccc.kkk....\n.....ssss\nkk"),
            ("a.py", "def f(): # it's\n '''a\nif''' or 2 // 3", "kkk......cccccc\n.ssss\nsssss.kk......."),
            ("Makefile", "echo $# 'a # b' # the count", "........sssssss.ccccccccccc"),
            ("a.md", "if it's # not code // then plain", "................................"),
            ("", "def pasted(word): return 'it'", "kkk...............kkkkkk.ssss"),
            ("", "if it's prose {in braces}", "........................."),
            ("", "if it's prose; then it's plain", ".............................."),
        ] {
            assert_eq!(tokens(name, source), expected, "{source}");
        }
    }

    #[test]
    fn the_first_line_of_code_is_past_the_licence_and_the_imports() {
        for (name, source, line) in [
            ("a.c", "/*\nCopyright\n*/\n#include <a.h>\n\nint main(void) {}", 5),
            ("a.py", "#!/bin/python\n\"\"\"\nLicence\n\"\"\"\nfrom a import (\n  b,\n)\nx = 1", 7),
            ("a.rs", "// Licence of some length\nuse a::b;\nuse c::d;", 1),
            ("a.rs", "// Nothing but a comment, and a long one", 0),
            ("notes", "\nuse the front door\nand wipe your feet", 1),
        ] {
            let text = Text::open(source).unwrap();
            assert_eq!(Syntax::new(name, &text).first_line_of_code(&text), line, "{source}");
        }
    }
}
