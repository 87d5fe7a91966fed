//! The title screen's main button, which leads to the next thing for this player.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    course,
    launch::Place,
    playthrough::TaleEntry,
    rules::daily::Date,
    save::Save,
    scene::Actions,
    ui::{
        button::ICON,
        form::Form,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

const WIDEST: f32 = 480.0;
const PICTURE: f32 = 64.0;

pub struct MainButton {
    /// Locale keys: what it says, and the name that a screen reader has in place of the picture.
    label: &'static str,
    name: &'static str,
    picture: fn(&mut Ui, Rect),
    detail: String,
    pub place: Place,
}

impl MainButton {
    pub fn into_game(tale: &TaleEntry, label: &'static str, detail: String, place: Place) -> Self {
        Self { label, name: tale.card.name, picture: tale.card.picture, detail, place }
    }

    pub fn puzzle(tale: &TaleEntry, lang: Lang, today: Date) -> Self {
        let place = Place::Daily { game: Some(tale.name()), date: Some(today) };
        Self::into_game(tale, "title.puzzle", tr!(lang, tale.card.name), place)
    }

    pub fn next_level(tale: &TaleEntry, lang: Lang, save: &Save) -> Option<Self> {
        let next = (tale.card.next_level)(lang, save)?;
        Some(Self::into_game(tale, "title.next", next.title, next.place))
    }

    pub fn course(lang: Lang, save: &Save) -> Self {
        Self {
            label: "course.today",
            name: "course.learn",
            picture: |ui, frame| ui.picture("course_cover", frame),
            detail: course::standing(lang, save),
            place: course::TODAY.place(),
        }
    }

    pub fn fill(&self, form: &mut Form, actions: &Actions<()>) {
        let (label, detail) = (tr!(form.lang, self.label), &self.detail);
        let name = tr!(form.lang, self.name);
        let said = if name == *detail { name } else { format!("{name}, {detail}") };
        let button = actions.link(&label, self.place.clone()).detail(said).primary().alone().blank();
        let width = form.width.min(WIDEST);
        let text_width = width - PICTURE - ICON - 5.0 * GAP;
        let small = Style::BODY.color(Color::INK).in_control();
        let large = Style::HEADING.left().color(Color::INK).in_control();
        let large = if form.ui.text_width(&label, large) <= text_width { large } else { small.bold() };
        let heights = [
            form.ui.text_height(&label, text_width, large) - PIXEL,
            form.ui.text_height(detail, text_width, small),
        ];
        form.custom((heights[0] + heights[1]).max(PICTURE - 3.0 * PIXEL) + 2.0 * GAP, &|ui, row| {
            let rect = row.centered(width, row.h);
            let mut face = ui.button(rect, button.clone());
            let frame = face.cut_left(PICTURE + GAP).centered(PICTURE, PICTURE - PIXEL);
            ui.clipped(frame, &mut |ui| (self.picture)(ui, frame));
            ui.border(frame, PIXEL, Color::INK);
            ui.fitted(
                Sprite::named("icon_play"),
                face.cut_right(ICON + 2.0 * GAP).centered(ICON, ICON),
                Color::INK,
            );
            let mut room = face.centered(text_width, heights[0] + heights[1]);
            ui.text(&label, room.cut_top(heights[0]), large);
            ui.text(detail, room, small);
        });
    }
}
