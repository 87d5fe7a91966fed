//! What our plugin offers: `web/src/plugin.js` is the other side. Only numbers and bytes cross.

/// miniquad's loader checks this against the plugin's `version`.
#[no_mangle]
extern "C" fn gridtales_crate_version() -> u32 {
    1
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Milliseconds since the page began to load.
    pub safe fn stopwatch() -> f64;
    pub safe fn utc_offset_minutes(at_ms: f64) -> i32;
    pub safe fn random() -> u32;
    pub safe fn prefers(preference: Preference) -> bool;
    /// Device pixels to a CSS pixel.
    pub safe fn density() -> f32;
    /// In device pixels. Sides are numbered clockwise from the top.
    pub safe fn inset(side: usize) -> f32;
    pub safe fn is_hidden() -> bool;
    pub safe fn shows_last_frame() -> bool;
    /// Negative for never.
    pub safe fn wake_in(seconds: f32);
    /// Fills in the next event's kind and values, if there is one.
    pub safe fn next_event(event: &mut [i32; 7]) -> bool;
    /// Sets bytes aside for `take` and returns how many, or `ABSENT` or `REFUSED`.
    safe fn ask(question: Question) -> i32;
    /// As `ask`, for the player's text of this name.
    fn ask_for_text(name: *const u8, length: usize) -> i32;
    /// Whether another tab has changed the save since the last call.
    pub safe fn storage_has_news() -> bool;
    fn take(into: *mut u8);
    fn tell(news: News, text: *const u8, length: usize) -> bool;
}

const ABSENT: i32 = -1;
const REFUSED: i32 = -2;

#[repr(u32)]
pub enum Preference {
    ReducedMotion,
    HighContrast,
    Touch,
    CanFullscreen,
}

#[repr(u32)]
pub enum Question {
    /// What to open: a query and a fragment.
    Launch,
    /// The address with neither.
    Home,
    Language,
    CurrentSave,
    PreviousSave,
    RecentSave,
    /// Of the player's texts, a line each.
    TextNames,
    /// The next text or file that came with the last event.
    Attachment,
    /// The next language to have arrived: its code, a line break, and its files.
    Words,
}

#[repr(u32)]
pub enum News {
    FirstSave,
    SaveOverSound,
    SaveOverDamaged,
    /// Empty to remove it.
    SaveRecent,
    RemoveDamaged,
    /// A name, a line break, and the contents.
    KeepText,
    ForgetText,
    Copy,
    Paste,
    /// A name, a line break, and the contents.
    Download,
    PickFile,
    Screen,
    Board,
    Announcement,
    /// The language that the address asked for, then each address of `App::place`, a line each.
    Place,
    ToggleFullscreen,
    Field,
    /// The code of a language to download.
    WantWords,
}

/// The browser would not allow it.
pub struct Refused;

pub fn bytes(question: Question) -> Result<Option<Vec<u8>>, Refused> {
    answer(ask(question))
}

pub fn own_text(name: &str) -> Option<Vec<u8>> {
    // SAFETY: the script only reads the name.
    answer(unsafe { ask_for_text(name.as_ptr(), name.len()) }).ok()?
}

fn answer(length: i32) -> Result<Option<Vec<u8>>, Refused> {
    match length {
        ABSENT => Ok(None),
        REFUSED => Err(Refused),
        length => {
            let mut bytes = vec![0; length as usize];
            // SAFETY: the script writes exactly as many bytes as it has just announced.
            unsafe { take(bytes.as_mut_ptr()) };
            Ok(Some(bytes))
        }
    }
}

pub fn text(question: Question) -> String {
    String::from_utf8_lossy(&bytes(question).ok().flatten().unwrap_or_default()).into_owned()
}

/// Returns whether the page could act on it.
pub fn send(news: News, text: &str) -> bool {
    // SAFETY: the script only reads the text, and copies it before returning.
    unsafe { tell(news, text.as_ptr(), text.len()) }
}
