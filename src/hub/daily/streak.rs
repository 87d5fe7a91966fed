//! The streak: in words, as a flame, and over the past week.

use crate::{
    art::{atlas::Sprite, color::Color, geometry::Rect},
    playthrough::daily,
    rules::daily::Date,
    save::Save,
    ui::{
        button::ICON,
        dates,
        locale::{tr, Lang},
        painter::{Ui, GAP, PIXEL},
        text::Style,
    },
};

pub const EMBER: Color = Color::ORANGE;
pub const FLAME_WIDTH: f32 = ICON + GAP / 2.0;
const WEEK_WIDTH: f32 = 380.0;

pub fn text(lang: Lang, save: &Save, today: Date) -> String {
    let (days, longest) = (daily::streak(save, today), daily::longest_streak(save));
    let streak = match days {
        0 => tr!(lang, "daily.no_streak"),
        _ if daily::is_kept(save, today) => tr!(lang, "daily.streak", n = days),
        _ => tr!(lang, "daily.streak.at_stake", streak = tr!(lang, "daily.streak", n = days)),
    };
    if longest == 0 {
        return streak;
    }
    tr!(lang, "daily.streak.longest", streak = streak, longest = longest.max(days))
}

/// `text` after a flame, which burns if something was won on `date`.
pub fn draw(ui: &mut Ui, mut rect: Rect, text: &str, date: Date, style: Style) {
    let color = if daily::is_kept(ui.save, date) { EMBER } else { ui.theme.edge };
    ui.fitted(
        Sprite::named("icon_flame"),
        rect.cut_left(FLAME_WIDTH).cut_left(ICON).centered(ICON, ICON),
        color,
    );
    ui.text(text, rect, style);
}

pub fn week_height(ui: &Ui) -> f32 {
    ui.line_height(Style::BODY) + ICON + 2.0 * GAP
}

/// The seven days up to `today`, with a flame on each that counts for the streak.
pub fn draw_week(ui: &mut Ui, rect: Rect, today: Date) {
    let (line, week) = (ui.line_height(Style::BODY), rect.centered(rect.w.min(WEEK_WIDTH), week_height(ui)));
    ui.rounded(week, PIXEL, Color::INK.faded(0.6));
    for index in 0..7 {
        let date = Date::from_days((today.days() + index).saturating_sub(6));
        let mut day = week.inset(GAP / 2.0, GAP / 2.0).column(index as usize, 7, PIXEL);
        if date == today {
            ui.border(day, PIXEL, ui.theme.accent);
        }
        let name = dates::short_weekday(ui.lang, date.weekday());
        ui.text(&name, day.cut_top(line + PIXEL), Style::BODY.centered().color(ui.theme.dim).decor());
        let (icon, color) = if daily::is_kept(ui.save, date) {
            ("icon_flame", EMBER)
        } else {
            ("icon_minus", ui.theme.button)
        };
        ui.fitted(Sprite::named(icon), day.cut_top(ICON), color);
    }
}
