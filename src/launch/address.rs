//! A page's address, and the place that it names.

use super::{parse_lang, Arguments, Launch, Place, TOGETHER};
use crate::rules::{
    fault::Fault,
    ninja::{code, Ninja},
    reading,
    registry::{self, RulesEntry},
};

/// In bytes.
const LONGEST: usize = code::MAX_BYTES;
/// What a sentence, a quotation or a chat program's markup leaves at the end of a link.
const PUNCTUATION: &str = ".,;:!)]}>\"'`*~”’»…。、！？）」 ";

impl Launch {
    /// From a whole address, or only its `?query` and `#fragment`. What is wrong with it becomes
    /// [`Place::Refused`], in the language that it asks for.
    #[allow(dead_code, reason = "only the page has an address")]
    pub fn from_address(address: &str) -> Self {
        Self::from_address_of(address, &registry::list())
    }

    /// As [`Self::from_address`], for these games.
    pub fn from_address_of(address: &str, games: &[RulesEntry]) -> Self {
        let mut games = games.to_vec();
        if games.iter().all(|game| game.name != TOGETHER) {
            games.push(RulesEntry { name: TOGETHER, ..RulesEntry::of::<Ninja>() });
        }
        let mut arguments = Arguments::new(&games);
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let mut read = if address.len() > LONGEST { Err(reading::too_large(LONGEST)) } else { Ok(()) };
        if let (Ok(()), Some((_, query))) = (&read, page.split_once('?')) {
            // A link copied out of HTML has `&amp;`, and some sites add a second `?`.
            let query = query.replace("&amp;", "&").replace('?', "&");
            for (name, value) in form_urlencoded::parse(query.as_bytes()) {
                // Sites, mail and advertisers add names of their own.
                if arguments.knows(&tidy(&name)) {
                    read = read.and(arguments.add(&tidy(&name), &tidy(&value)));
                }
            }
        }
        let lang = arguments.lang().map(parse_lang).transpose();
        let place = read.and(lang.clone()).and_then(|_| match fragment.trim() {
            text if code::is_code(text) => {
                code::read(text).map(|level| arguments.refine(Place::of_level(&level)))
            }
            // Facebook adds the first, and browsers the second.
            text if text.is_empty() || text == "_=_" || text.starts_with(":~:") => arguments.place(),
            _ => match arguments.place()? {
                Place::Title => Err(Fault::new("fault.code.none")),
                place => Ok(place),
            },
        });
        Self { lang: lang.ok().flatten(), place: place.unwrap_or_else(Place::Refused), ..Self::default() }
    }
}

/// A name or a value without what was added to it on its way.
fn tidy(text: &str) -> String {
    let visible = text.replace(reading::is_invisible, "");
    visible.trim_start().trim_end_matches(|letter| PUNCTUATION.contains(letter)).into()
}
