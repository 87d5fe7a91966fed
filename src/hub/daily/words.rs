//! A day's results in words.

use crate::{
    playthrough::{daily, TaleEntry},
    rules::daily::Date,
    save::Save,
    ui::locale::{tr, Lang},
};

/// A line for each of a day's wins, to paste to a friend. The address follows it.
pub fn summary(lang: Lang, save: &Save, tales: &[TaleEntry], date: Date) -> String {
    let mut text = tr!(lang, "daily.copied", date = date) + "\n";
    for tale in tales {
        if let win @ Some(_) = daily::win(save, tale.name(), date) {
            text += &format!("{} {}\n", tale.card.emoji, (tale.card.daily_text)(lang, date, win));
        }
    }
    if daily::is_kept(save, date) {
        text += &format!("🔥 {}\n", tr!(lang, "daily.streak", n = daily::streak(save, date)));
    }
    text
}
