//! Types keys into the real Vim or Neovim, which `scripts/test` installs, and compares what they come to.

use crate::rules::{
    grid::Cell,
    keys::{key_names, DOWN, UP},
    vim::{buffer::Indent, text::Text, Editor},
};
use serde_json::{json, Value};
use std::{fs, process};

/// Reads `cases.json`, types each item of `keys`, and writes the cursor, the top line and the text after each.
/// Unlike `:normal`, `feedkeys` goes on after a failed command, and ends undo steps as typing does.
const SCRIPT: &str = r#"
set backspace=indent,eol,start autoindent nojoinspaces nowrap nomore noshowmode belloff=all shortmess+=s
set lines=60 cmdheight=8 report=99999
function Play(case)
  new
  setlocal buftype=nofile bufhidden=wipe undolevels=-1 expandtab shiftwidth=4
  execute 'resize' a:case.height
  execute 'setlocal scroll=0' a:case.settings
  call setline(1, a:case.lines)
  setlocal undolevels=1000
  normal! gg0
  clearjumps
  let @/ = ''
  call histdel('/')
  " Vim can't be made to forget a find, so it is given one that matches nothing.
  call setcharsearch({'char': "\x01"})
  for keys in a:case.keys
    let typed = substitute(substitute(keys, g:up, "\<Up>", 'g'), g:down, "\<Down>", 'g')
    " An error message would wait to be read. But with errors silenced, a `.` that fails goes on typing.
    execute keys =~ '^\d*\.$' ? 'silent' : 'silent!' "call feedkeys(typed, 'tx')"
    let text = a:case.edits ? join(getline(1, '$'), "\r") . "\r" : ''
    call add(g:seen, join([charcol('.') - 1, line('.') - 1, line('w0') - 1, text]))
  endfor
  close!
endfunction
let [seen, input] = [[], json_decode(join(readfile('cases.json')))]
let [up, down] = input.arrows
call map(input.cases, 'Play(v:val)')
call writefile(seen, 'seen.txt')
qall!
"#;

/// Keys, and what the rules say that they come to. What is None is not compared.
pub struct Step {
    pub keys: String,
    pub at: Cell,
    pub top: Option<i32>,
    pub text: Option<String>,
}

pub struct Case {
    pub source: String,
    pub height: i32,
    /// For `:setlocal`.
    pub settings: String,
    pub steps: Vec<Step>,
}

impl Case {
    pub fn on(text: &Text) -> Self {
        Self { source: text.source().into(), height: 23, settings: String::new(), steps: Vec::new() }
    }

    /// Keys that are typed one after another from the start of a text, each with the cell that they lead to.
    pub fn of_landings(text: &Text, landings: impl IntoIterator<Item = (String, Cell)>) -> Self {
        let steps = landings.into_iter().map(|(keys, at)| Step { keys, at, top: None, text: None });
        Self { steps: steps.collect(), ..Self::on(text) }
    }

    fn to_json(&self) -> Value {
        json!({
            "lines": self.source.lines().collect::<Vec<_>>(),
            "height": self.height,
            "settings": self.settings,
            "edits": self.steps.iter().any(|step| step.text.is_some()),
            "keys": self.steps.iter().map(|step| &step.keys).collect::<Vec<_>>(),
        })
    }

    /// The first step after which the editor saw something else, in words.
    fn difference(&self, seen: &[Seen]) -> Option<String> {
        let index = self.steps.iter().zip(seen).position(|(step, (x, y, top, text))| {
            step.at != Cell::new(*x, *y)
                || step.top.is_some_and(|ours| ours != *top)
                || step.text.as_ref().is_some_and(|ours| ours != text)
        })?;
        let (step, (x, y, top, text)) = (&self.steps[index], &seen[index]);
        let before = self.steps[..index].last().and_then(|step| step.text.as_ref()).unwrap_or(&self.source);
        let mut report = format!("{:?} height {} {}\n ", before, self.height, self.settings);
        for step in &self.steps[index.saturating_sub(4)..=index] {
            let top = step.top.map_or(String::new(), |top| format!(" top {top}"));
            report += &format!(" {} to {}{top};", key_names(&step.keys), step.at);
        }
        report += &format!(" but it went to [{x}, {y}] top {top}");
        if let Some(ours) = step.text.as_ref().filter(|ours| *ours != text) {
            report += &format!("\n  ours   {ours:?}\n  theirs {text:?}");
        }
        Some(report)
    }
}

/// The cursor's x and y, the top line and the text.
type Seen = (i32, i32, i32, String);

/// For [`Case::settings`].
pub fn settings(indent: Indent) -> String {
    format!("shiftwidth={} {}", indent.step(), if indent == Indent::Tab { "noexpandtab" } else { "" })
}

fn play(editor: Editor, cases: &[Case]) -> Vec<Seen> {
    let folder = tempfile::tempdir().unwrap();
    let input = json!({"arrows": [UP, DOWN], "cases": cases.iter().map(Case::to_json).collect::<Vec<_>>()});
    fs::write(folder.path().join("cases.json"), input.to_string()).unwrap();
    fs::write(folder.path().join("script.vim"), SCRIPT).unwrap();
    let (program, arguments) = match editor {
        Editor::Vim => ("vim", &["-u", "NONE", "-N", "--not-a-term", "--cmd", "set encoding=utf-8"][..]),
        // Its matchit plugin makes `%` depend on the file's type.
        Editor::Neovim => ("nvim", &["--clean", "--headless", "--cmd", "set noloadplugins"][..]),
    };
    let mut command = process::Command::new(program);
    command.args(arguments).args(["-i", "NONE", "-n", "-S", "script.vim"]).current_dir(&folder);
    command.stdin(process::Stdio::null()).output().expect("scripts/test installs Vim and Neovim");
    let seen = fs::read(folder.path().join("seen.txt")).unwrap();
    let read = |line: &str| {
        let [x, y, top, text] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        (x.parse().unwrap(), y.parse().unwrap(), top.parse().unwrap(), text.replace('\r', "\n"))
    };
    String::from_utf8_lossy(&seen).split_terminator('\n').map(read).collect()
}

/// One for each case in which the editor came to something else, shortest first.
fn differences(editor: Editor, cases: &[Case]) -> Vec<String> {
    let seen = play(editor, cases);
    assert_eq!(seen.len(), cases.iter().map(|case| case.steps.len()).sum::<usize>());
    let mut rest = &seen[..];
    let mut differences: Vec<String> =
        cases.iter().filter_map(|case| case.difference(rest.split_off(..case.steps.len())?)).collect();
    differences.sort_by_key(String::len);
    differences
}

/// For more cases than fit in memory at once, of which up to `most` may differ.
pub fn assert_rarely_differs(editor: Editor, mut cases: impl Iterator<Item = Case>, most: usize) {
    let batches = std::iter::repeat_with(|| Vec::from_iter(cases.by_ref().take(2500)));
    let batches = batches.take_while(|batch| !batch.is_empty());
    let differences: Vec<String> = batches.flat_map(|batch| differences(editor, &batch)).collect();
    println!("{editor:?} differs in {} cases:\n{}", differences.len(), differences.join("\n\n"));
    assert!(differences.len() <= most);
}

pub fn assert_agrees(editor: Editor, cases: &[Case]) {
    let differences = differences(editor, cases);
    let shortest = differences[..differences.len().min(6)].join("\n\n");
    assert!(differences.is_empty(), "{editor:?} differs in {} cases:\n{shortest}", differences.len());
}
