//! The saved levels and packs, a page at a time. Only that page is read and drawn, however many there are.

use crate::{
    art::{atlas::Sprite, font},
    games::ninja::editor::{
        row::{self, Summary},
        storage::{self, PREFIX},
        verdicts::Verdicts,
    },
    rules::{
        fault::Fault,
        ninja::{Draft, Pack},
    },
    save::Save,
    scene::{prompt::Prompt, Actions, Context, Next},
    ui::{
        clock::Clock,
        dates,
        form::Form,
        locale::{tr, Lang},
        painter::GAP,
        text::Style,
    },
};

pub const PAGE: usize = 12;
const LONGEST_QUERY: usize = 40;

#[derive(Clone, Hash)]
pub enum ListAction {
    /// The pager is both above and below the list, and `true` is the lower one.
    Newer(bool),
    Older(bool),
    AskToFind,
    Find(String),
}

pub enum Saved {
    Level(Draft),
    Pack(Pack),
    Unreadable(Fault),
}

pub struct Entry {
    pub key: String,
    pub text: String,
    pub saved: Saved,
}

impl Entry {
    fn read(key: &str, save: &Save) -> Self {
        let text = save.text(key).unwrap_or_default();
        let saved = if storage::is_pack(key) {
            Pack::read(text).map_or_else(|mut faults| Saved::Unreadable(faults.swap_remove(0)), Saved::Pack)
        } else {
            match Draft::read(text) {
                Ok(draft) => Saved::Level(draft),
                Err(mut flaws) => Saved::Unreadable(flaws.swap_remove(0).fault),
            }
        };
        Self { key: key.into(), text: text.into(), saved }
    }

    pub fn name(&self) -> &str {
        match &self.saved {
            Saved::Level(draft) => &draft.name,
            Saved::Pack(pack) => &pack.name,
            Saved::Unreadable(_) => "",
        }
    }

    fn levels(&self) -> &[Draft] {
        match &self.saved {
            Saved::Level(draft) => std::slice::from_ref(draft),
            Saved::Pack(pack) => &pack.levels,
            Saved::Unreadable(_) => &[],
        }
    }

    pub fn summary(&self, verdicts: &Verdicts, lang: Lang) -> Summary<'_> {
        match &self.saved {
            Saved::Level(draft) => row::of_level(draft, verdicts, lang),
            Saved::Pack(pack) => row::of_pack(pack, verdicts, lang),
            Saved::Unreadable(_) => Summary { title: tr!(lang, "common.cannot_open"), ..Summary::default() },
        }
    }
}

/// The names in a stored text, still escaped. To read thousands of levels in full would take too long.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'))
}

#[derive(Default)]
pub struct DraftList {
    without_packs: bool,
    query: String,
    /// The save's revision when `keys` was listed.
    revision: Option<u64>,
    /// Those that match the query, the last edited first.
    keys: Vec<String>,
    page: usize,
    entries: Vec<Entry>,
    pub verdicts: Verdicts,
}

impl DraftList {
    pub fn of_levels() -> Self {
        Self { without_packs: true, ..Self::default() }
    }

    /// Follows the save, which another window or an import may have changed.
    pub fn refresh(&mut self, save: &Save) {
        if self.revision.replace(save.revision()) == Some(save.revision()) {
            return;
        }
        let query = font::plain(&self.query);
        let is_found =
            |key: &str| names(save.text(key).unwrap_or_default()).any(|n| font::plain(n).contains(&query));
        let mut keys = save.keys_by_age(PREFIX);
        keys.retain(|key| {
            !(self.without_packs && storage::is_pack(key)) && (query.is_empty() || is_found(key))
        });
        keys.reverse();
        // What was just edited or copied is now first.
        let page = if keys.first().is_some_and(|first| !self.keys.contains(first)) { 0 } else { self.page };
        self.keys = keys;
        self.show_page(page.min(self.pages() - 1), save);
    }

    fn pages(&self) -> usize {
        self.keys.len().div_ceil(PAGE).max(1)
    }

    fn show_page(&mut self, page: usize, save: &Save) {
        self.page = page;
        self.entries =
            self.keys.iter().skip(page * PAGE).take(PAGE).map(|key| Entry::read(key, save)).collect();
        self.verdicts.list(&self.entries.iter().flat_map(Entry::levels).collect::<Vec<_>>());
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// With when it was edited: to the second, if another on the page has its name.
    pub fn summary<'e>(&self, entry: &'e Entry, lang: Lang, clock: Clock) -> Summary<'e> {
        let mut summary = entry.summary(&self.verdicts, lang);
        if let Some(now_ms) = storage::edited_at(&entry.key) {
            let then = Clock { now_ms, ..clock };
            let seconds = then.local_ms() / 1000;
            let mut time = format!("{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60);
            if self.entries.iter().any(|other| other.key != entry.key && other.name() == entry.name()) {
                time += &format!(":{:02}", seconds % 60);
            }
            let day = match then.today() {
                date if date == clock.today() => "daily.today",
                date if date.year() == clock.today().year() => "editor.day",
                _ => "editor.day_and_year",
            };
            summary.detail += &format!("\n{}, {time}", dates::text(lang, day, then.today(), 0));
        }
        summary
    }

    /// `if_empty` is a locale key, and `row` adds one entry.
    pub fn fill<A: From<ListAction> + 'static>(
        &self,
        form: &mut Form,
        actions: &Actions<A>,
        if_empty: &str,
        row: impl Fn(&mut Form, &Entry, Summary),
    ) {
        if self.pages() > 1 || !self.query.is_empty() {
            self.fill_pager(form, actions, false);
        }
        if self.entries.is_empty() {
            row::empty_slots(form);
            form.note(&tr!(form.lang, if self.query.is_empty() { if_empty } else { "editor.none_found" }));
        }
        for entry in &self.entries {
            let summary = self.summary(entry, form.lang, form.ui.state.clock);
            row(form, entry, summary);
        }
        if self.pages() > 1 {
            self.fill_pager(form, actions, true);
        }
    }

    fn fill_pager<A: From<ListAction> + 'static>(&self, form: &mut Form, actions: &Actions<A>, lower: bool) {
        let (lang, side, first) = (form.lang, form.ui.view.target, self.page * PAGE);
        let (from, to) = ((first + 1).min(self.keys.len()), first + self.entries.len());
        let range = tr!(lang, "editor.range_of", from = from, to = to, all = self.keys.len());
        let place = if self.query.is_empty() { range } else { format!("“{}”: {range}", self.query) };
        let style = Style::BODY.centered().color(form.ui.theme.dim);
        let height = form.ui.text_height(&place, form.width - 3.0 * (side + GAP), style).max(side);
        form.custom(height, &|ui, mut row| {
            let mut add = |left: bool, label: &str, quarter_turns: usize, icon: &str, action: ListAction| {
                let rect = if left {
                    row.cut_left(side + GAP).cut_left(side)
                } else {
                    row.cut_right(side + GAP).cut_right(side)
                };
                let sprite = Sprite::named(icon).turned(quarter_turns);
                ui.button(rect, actions.button(tr!(lang, label), action).sprite(sprite).icon_only());
            };
            if !lower {
                add(true, "editor.find", 0, "icon_zoom", ListAction::AskToFind);
            }
            add(false, "editor.older", 1, "icon_arrow", ListAction::Older(lower));
            add(false, "editor.newer", 3, "icon_arrow", ListAction::Newer(lower));
            ui.text(&place, row, style);
        });
    }

    /// The pages go round, so that the oldest are one press from the newest.
    pub fn choose<A: From<ListAction> + 'static>(
        &mut self,
        action: ListAction,
        context: &Context,
    ) -> Next<A> {
        let (step, lower) = match action {
            ListAction::Newer(lower) => (self.pages() - 1, lower),
            ListAction::Older(lower) => (1, lower),
            ListAction::AskToFind => {
                let query = self.query.clone();
                return Next::ask(move |actions: Actions<A>| {
                    let answer = move |query| actions.bind(ListAction::Find(query));
                    Prompt::text("editor.find", &query, LONGEST_QUERY, answer)
                });
            }
            ListAction::Find(query) => {
                (self.query, self.revision, self.page) = (query, None, 0);
                self.refresh(&context.save);
                return Next::Stay;
            }
        };
        self.show_page((self.page + step) % self.pages(), &context.save);
        // A new page is read from its top.
        if lower {
            Next::SWITCH
        } else {
            Next::Stay
        }
    }
}
