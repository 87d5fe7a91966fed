//! A day's results in words.

use crate::{
    playthrough::{daily, TaleEntry},
    rules::daily::Date,
    save::Save,
    ui::locale::{tr, Lang},
};

/// A day's results, to paste to a friend. The address follows it.
pub fn summary(lang: Lang, save: &Save, tales: &[TaleEntry], date: Date) -> String {
    let mut text = tr!(lang, "daily.copied", date = date) + "\n";
    for tale in tales {
        let win = daily::win(save, tale.name(), date);
        let result = if win.is_some() { (tale.card.daily_text)(lang, date, win) } else { "–".into() };
        text += &format!("{} {result}\n", tale.card.emoji);
    }
    if daily::is_kept(save, date) {
        text += &format!("🔥 {}\n", tr!(lang, "daily.streak", n = daily::streak(save, date)));
    }
    text
}
