//! A page's address: reading one, and writing one to share.

use super::{parse_lang, Launch, Options, Target};
use crate::rules::{maze, ninja::code, reading, run::GameKind};

/// In bytes.
const LONGEST: usize = code::MAX_BYTES;
/// The beginnings of the names that sites, mail and advertisers add to links.
const TRACKERS: [&str; 14] = [
    "utm_", "_", "mc_", "mtm_", "pk_", "gad_", "gbraid", "wbraid", "igsh", "mibextid", "srsltid", "ref",
    "source", "zarsrc",
];

impl Launch {
    /// From a whole address, or only its `?query` and `#fragment`. What is wrong with it becomes
    /// [`Target::Refused`], in the language that it asks for.
    pub fn from_address(address: &str) -> Self {
        let mut options = Options::default();
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let mut read = if address.len() > LONGEST { Err(reading::too_large(LONGEST)) } else { Ok(()) };
        if let (Ok(()), Some((_, query))) = (&read, page.split_once('?')) {
            // A link copied out of HTML has `&amp;`, and some sites add a second `?`.
            for pair in query.split(['&', '?']).map(|pair| pair.trim_start_matches("amp;")) {
                let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
                let name = unescape(name);
                if !name.trim().is_empty() && !is_tracker(&name) {
                    read = read.and(options.add(&name, &unescape(value)));
                }
            }
        }
        let lang = options.get("lang").map(parse_lang).transpose();
        let target = read.and(lang.clone()).and_then(|_| match fragment.trim() {
            // Facebook adds the first, and browsers the second.
            text if text.is_empty() || text == "_=_" || text.starts_with(":~:") => options.target(),
            text => code::read(&unescape(text)).map(Target::Level),
        });
        Self { lang: lang.ok().flatten(), target: target.unwrap_or_else(Target::Refused), ..Self::default() }
    }
}

impl Target {
    /// What to put after a page's address to open this; empty for what no address can open.
    pub fn address(&self) -> String {
        let start = |game: GameKind, seed: Option<u64>| {
            format!("?game={}", game.name()) + &seed.map(|seed| format!("&seed={seed}")).unwrap_or_default()
        };
        match *self {
            Self::Forest { level, seed, compact } => {
                let compact = compact.map_or("", |on| if on { "&compact=1" } else { "&compact=0" });
                format!("{}&level={level}{compact}", start(GameKind::Forest, seed))
            }
            Self::Campaign(level) => format!("{}&level={level}", start(GameKind::Ninja, None)),
            Self::Maze { size, seed, time_limit } => {
                let mut address = format!("{}&size={size}", start(GameKind::Maze, seed));
                if time_limit != maze::DEFAULT_TIME_LIMIT {
                    address += &format!("&time-limit={time_limit}");
                }
                address
            }
            Self::Daily { game, date } => {
                let before = game.map_or("?".into(), |game| start(game, None) + "&");
                before + &date.map_or("daily".into(), |date| format!("daily={date}"))
            }
            Self::Level(ref level) => format!("#{}", code::write(level)),
            Self::Menu | Self::Replay(_) | Self::Refused(_) => String::new(),
        }
    }
}

fn is_tracker(name: &str) -> bool {
    name.ends_with("clid") || name.ends_with("clkid") || TRACKERS.iter().any(|start| name.starts_with(start))
}

/// Undoes `%C3%97` and `+`. A `%` that begins no such escape stands for itself.
fn unescape(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digit = |index: usize| after.get(index).and_then(|&digit| char::from(digit).to_digit(16));
        let (byte, length) = match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            (b'+', ..) => (b' ', 1),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
