//! How a level or a pack looks in a list.

use super::{
    analysis::{Verdict, BAD},
    verdicts::Verdicts,
};
use crate::{
    art::{
        atlas::Sprite,
        color::Color,
        geometry::{Rect, Vec2},
    },
    games::ninja::{board::thumbnail, words},
    rules::ninja::{Draft, Pack},
    ui::{
        button::{Button, ICON},
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const PICTURE: f32 = 80.0;
/// Narrower than this, the small buttons stand two high; narrower still, they go under the row.
const WIDE: f32 = 480.0;
const NARROW: f32 = 300.0;

#[derive(Default)]
pub struct Summary<'a> {
    pub title: String,
    pub detail: String,
    /// The first four are pictured.
    pub levels: &'a [Draft],
    /// Whether it is ticked in a list to choose from.
    pub ticked: bool,
    /// Whether it, or a level of it, can't be played or won.
    pub faulty: bool,
}

pub fn title(name: &str, if_unnamed: &str, lang: Lang) -> String {
    if name.trim().is_empty() {
        tr!(lang, if_unnamed)
    } else {
        words::short_name(name)
    }
}

pub fn level_title(draft: &Draft, lang: Lang) -> String {
    title(&draft.name, "ninja.custom", lang)
}

pub fn of_level<'a>(draft: &'a Draft, verdicts: &Verdicts, lang: Lang) -> Summary<'a> {
    let size = format!("{}×{}", draft.tiles.width(), draft.tiles.height());
    let about = match verdicts.of(draft) {
        Verdict::Flawed(_) => "editor.about_flawed",
        Verdict::Unsolvable => "editor.about_unsolvable",
        _ => "editor.about",
    };
    let detail = tr!(lang, about, size = size, n = draft.guards.len());
    Summary {
        title: level_title(draft, lang),
        detail,
        levels: std::slice::from_ref(draft),
        ticked: false,
        faulty: verdicts.of(draft).is_bad(),
    }
}

pub fn of_pack<'a>(pack: &'a Pack, verdicts: &Verdicts, lang: Lang) -> Summary<'a> {
    let mut detail = tr!(lang, "editor.pack.about", n = pack.levels.len());
    let faulty = pack.levels.iter().filter(|level| verdicts.of(level).is_bad()).count();
    if faulty > 0 {
        detail = tr!(lang, "editor.pack.about_unsolvable", levels = detail, n = faulty);
    }
    Summary {
        title: title(&pack.name, "editor.pack.untitled", lang),
        detail,
        levels: &pack.levels,
        ticked: false,
        faulty: faulty > 0,
    }
}

/// Dashed frames, where levels will go.
pub fn empty_slots(form: &mut Form) {
    const SLOTS: usize = 3;
    const SIDE: f32 = 64.0;
    if form.ui.below_header().h > 452.0 {
        form.custom(SIDE + GAP, &|ui, rect| {
            let row = rect.centered(SLOTS as f32 * (SIDE + 2.0 * GAP), SIDE);
            for index in 0..SLOTS {
                let slot = row.column(index, SLOTS, 0.0).centered(SIDE, SIDE);
                let color = ui.theme.dim.faded(0.6 - 0.2 * index as f32);
                ui.fitted(Sprite::named("mark_next"), slot, color);
                ui.fitted(Sprite::named("start"), slot.inset(2.0 * GAP, 2.0 * GAP), color);
            }
        });
    }
}

impl Summary<'_> {
    /// All that tells it from the others, on one line.
    pub fn label(&self) -> String {
        format!("{}, {}", self.title, self.detail.replace('\n', ", "))
    }

    /// The picture and words of its row, with nothing to press.
    pub fn into_caption(self) -> impl Fn(&mut Form) + 'static {
        let (title, detail, levels) = (self.title, self.detail, self.levels.to_vec());
        move |form| {
            let theme = form.ui.theme;
            let words =
                [(&*title, Style::BODY.bold().color(theme.accent)), (&*detail, Style::BODY.color(theme.dim))];
            let width = form.width - PICTURE - 1.5 * GAP;
            let height = words_height(form.ui, words, width);
            form.custom(height.max(PICTURE), &|ui, mut row| {
                draw_picture(ui, row.cut_left(PICTURE).centered(PICTURE, PICTURE), &levels);
                draw_words(ui, row.cut_right(width).centered(width, height), words);
            });
            form.rule();
        }
    }

    /// A row with this on the face of `main`, and `small` as icons beside it.
    pub fn fill(&self, form: &mut Form, main: Button, small: &[Button]) {
        let (side, width) =
            (form.ui.view.target, form.width / if form.ui.settings.large_text { 1.4 } else { 1.0 });
        let (columns, rows) = match small.len() {
            0 => (0, 0),
            _ if width < NARROW => (0, 0),
            count if width < WIDE => (count.div_ceil(2), count.min(2)),
            count => (count, 1),
        };
        let beside = columns as f32 * side + if columns > 0 { GAP / 2.0 } else { 0.0 };
        let style = Style::BODY.in_control();
        let words = [(&*self.title, style), (&*self.detail, style.color(form.ui.theme.dim))];
        let text_width = form.width - beside - PICTURE - 3.0 * GAP;
        let text_height = words_height(form.ui, words, text_width);
        let height = (text_height.max(PICTURE + GAP) + 1.5 * GAP).max(rows as f32 * side);
        form.custom(height, &|ui, mut row| {
            ui.pebble(row, ui.theme.button.faded(0.45));
            let mut end = row.cut_right(beside).cut_right(columns as f32 * side);
            let mut face = ui.button(row, main.clone().blank());
            face.cut_left(GAP / 2.0);
            draw_picture(ui, face.cut_left(PICTURE).centered(PICTURE, PICTURE), self.levels);
            if self.ticked || self.faulty {
                let (icon, color) =
                    if self.ticked { ("icon_check", ui.theme.accent) } else { ("icon_warning", BAD) };
                let tag = Rect::around(Vec2::new(face.x - 2.0 * GAP, face.bottom() - 2.5 * GAP), 28.0, 28.0);
                let inside = ui.raised(tag, color, true);
                ui.fitted(Sprite::named(icon), inside.centered(ICON, ICON), Color::INK);
            }
            draw_words(ui, face.centered(text_width, text_height), words);
            for buttons in small.chunks(rows.max(1)).take(columns) {
                let mut column = end.cut_left(side);
                for button in buttons {
                    ui.button(column.cut_top(height / rows as f32), button.clone().icon_only().quiet());
                }
            }
        });
        if columns == 0 && !small.is_empty() {
            form.gap(PIXEL - GAP);
            form.buttons(small.iter().map(|button| button.clone().icon_only().quiet()).collect());
            form.gap(GAP / 2.0);
        }
    }
}

/// A title over its detail.
type Words<'a> = [(&'a str, Style); 2];

fn words_height(ui: &Ui, words: Words, width: f32) -> f32 {
    words.iter().map(|&(text, style)| ui.text_height(text, width, style)).sum()
}

fn draw_words(ui: &mut Ui, mut room: Rect, words: Words) {
    for (text, style) in words {
        let height = ui.text_height(text, room.w, style);
        ui.text(text, room.cut_top(height), style);
    }
}

fn draw_picture(ui: &mut Ui, rect: Rect, levels: &[Draft]) {
    ui.rounded(rect, PIXEL, Color::INK.faded(0.6));
    match levels {
        [] => ui.fitted(Sprite::named("icon_book"), rect.centered(ICON, ICON), ui.theme.dim),
        [level] => thumbnail(ui, rect, level),
        levels => {
            let half = PICTURE / 2.0;
            for (index, level) in levels.iter().take(4).enumerate() {
                let (x, y) = (rect.x + half * (index % 2) as f32, rect.y + half * (index / 2) as f32);
                thumbnail(ui, Rect::new(x, y, half, half), level);
            }
        }
    }
}
