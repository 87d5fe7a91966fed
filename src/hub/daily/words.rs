//! Streaks and a day's results in words.

use crate::{
    playthrough::{daily, TaleEntry},
    rules::daily::Date,
    save::Save,
    ui::locale::{tr, Lang},
};

pub fn streak(lang: Lang, save: &Save, today: Date) -> String {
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

/// A day's results, to paste to a friend. The address follows it.
pub fn summary(lang: Lang, save: &Save, tales: &[TaleEntry], date: Date) -> String {
    let mut text = tr!(lang, "daily.copied", date = date) + "\n";
    for tale in tales {
        let win = daily::win(save, tale.name(), date);
        let result = if win.is_some() { (tale.daily_text)(lang, date, win) } else { "–".into() };
        text += &format!("{} {result}\n", tale.card.emoji);
    }
    if daily::is_kept(save, date) {
        text += &format!("🔥 {}\n", tr!(lang, "daily.streak", n = daily::streak(save, date)));
    }
    text
}
