//! Calls to and from the Java activity, whose side is `MainActivity.java`.

use super::visibility::Visibility;
use crate::platform::gamepad::{PadReport, PadState};
use macroquad::miniquad::{
    native::android::{
        attach_jni_env,
        ndk_sys::{jboolean, jint, jmethodID, jobject, jvalue, JNIEnv},
        ACTIVITY,
    },
    window,
};
use std::{
    ffi::CStr,
    sync::{
        atomic::{AtomicBool, Ordering::SeqCst},
        Mutex, MutexGuard, PoisonError,
    },
    time::Duration,
};

/// Android gives up waiting for `onPause` after half a second.
const LAST_FRAME_WITHIN: Duration = Duration::from_millis(450);

/// What the activity has told us. All of it is known before the surface exists, and so before the game starts.
pub struct Facts {
    pub folder: String,
    /// Tags between commas, best first.
    pub languages: String,
    pub reduced_motion: bool,
    pub density: f32,
    pub insets: [f32; 4],
    /// These wait for the next frame.
    pub focus_changes: Vec<bool>,
    pub pad_reports: Vec<PadReport>,
}

static FACTS: Mutex<Facts> = Mutex::new(Facts {
    folder: String::new(),
    languages: String::new(),
    reduced_motion: false,
    density: 1.0,
    insets: [0.0; 4],
    focus_changes: Vec::new(),
    pad_reports: Vec::new(),
});
pub static VISIBILITY: Visibility = Visibility::new();
/// Until miniquad's loop runs, asking it for a frame would panic.
pub static RUNNING: AtomicBool = AtomicBool::new(false);

pub fn facts() -> MutexGuard<'static, Facts> {
    FACTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no surface, a frame that has been asked for keeps miniquad trying until there is one.
pub fn wake() {
    if RUNNING.load(SeqCst) && !VISIBILITY.is_hidden() {
        window::schedule_update();
    }
}

/// Calls a function of JNI's table, which has no gaps.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("JNI has it")($env $(, $argument)*)
    };
}

#[no_mangle]
unsafe extern "C" fn Java_games_gridtales_MainActivity_gameConfigured(
    env: *mut JNIEnv,
    _: jobject,
    folder: jobject,
    languages: jobject,
    reduced_motion: jboolean,
) {
    let mut facts = facts();
    facts.folder = read_string(env, folder).unwrap_or_default();
    facts.languages = read_string(env, languages).unwrap_or_default();
    facts.reduced_motion = reduced_motion != 0;
    wake();
}

#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gameLaidOut(
    _: *mut JNIEnv,
    _: jobject,
    density: f32,
    top: jint,
    right: jint,
    bottom: jint,
    left: jint,
) {
    let mut facts = facts();
    (facts.density, facts.insets) = (density, [top, right, bottom, left].map(|inset| inset.max(0) as f32));
    wake();
}

/// miniquad draws no frame for a pause, and can't once the surface has gone. So `onPause` waits here for one.
#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gameShown(_: *mut JNIEnv, _: jobject, shown: jboolean) {
    VISIBILITY.set_hidden(shown == 0);
    if RUNNING.load(SeqCst) {
        window::schedule_update();
        VISIBILITY.wait_for_last_frame(LAST_FRAME_WITHIN);
    }
}

#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gameFocused(_: *mut JNIEnv, _: jobject, focused: jboolean) {
    facts().focus_changes.push(focused != 0);
    wake();
}

#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gamePad(
    _: *mut JNIEnv,
    _: jobject,
    device: jint,
    vendor: jint,
    buttons: jint,
) {
    let state = PadState { vendor: vendor as u16, buttons: buttons as u32, ..PadState::default() };
    facts().pad_reports.push((device as usize, Some(state)));
    wake();
}

#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gamePadGone(_: *mut JNIEnv, _: jobject, device: jint) {
    facts().pad_reports.push((device as usize, None));
    wake();
}

#[no_mangle]
extern "C" fn Java_games_gridtales_MainActivity_gameWake(_: *mut JNIEnv, _: jobject) {
    wake();
}

/// Strings cross as UTF-16: miniquad's own calls use JNI's variant of UTF-8, and panic on some text.
unsafe fn read_string(env: *mut JNIEnv, string: jobject) -> Option<String> {
    if string.is_null() {
        return None;
    }
    let length = jni!(env, GetStringLength, string);
    let mut units = vec![0; length as usize];
    jni!(env, GetStringRegion, string, 0, length, units.as_mut_ptr());
    Some(String::from_utf16_lossy(&units))
}

/// Looks a method of the activity up, and has `call` call it. `None` if Java threw.
fn with_method<T>(
    name: &CStr,
    signature: &CStr,
    call: impl FnOnce(*mut JNIEnv, jobject, jmethodID) -> T,
) -> Option<T> {
    // SAFETY: miniquad has stored the VM and a global reference to the activity before it calls `main`.
    unsafe {
        let (env, activity) = (attach_jni_env(), ACTIVITY);
        // This thread never returns to Java, so nothing else would free its references.
        jni!(env, PushLocalFrame, 4);
        let class = jni!(env, GetObjectClass, activity);
        let method = jni!(env, GetMethodID, class, name.as_ptr(), signature.as_ptr());
        let result = (!method.is_null()).then(|| call(env, activity, method));
        let threw = jni!(env, ExceptionCheck) != 0;
        jni!(env, ExceptionClear);
        jni!(env, PopLocalFrame, std::ptr::null_mut());
        result.filter(|_| !threw)
    }
}

pub fn paste() -> Option<String> {
    // SAFETY: the call matches the signature, and gives null if it throws.
    with_method(c"getClipboardText", c"()Ljava/lang/String;", |env, activity, method| unsafe {
        read_string(env, jni!(env, CallObjectMethodA, activity, method, std::ptr::null()))
    })?
}

/// Returns whether the clipboard took it. It holds less than a megabyte.
pub fn copy(text: &str) -> bool {
    let units: Vec<u16> = text.encode_utf16().collect();
    // SAFETY: the call matches the signature.
    with_method(c"setClipboardText", c"(Ljava/lang/String;)V", |env, activity, method| unsafe {
        let string = jni!(env, NewString, units.as_ptr(), units.len() as jint);
        if !string.is_null() {
            jni!(env, CallVoidMethodA, activity, method, &jvalue { l: string });
        }
    })
    .is_some()
}

/// What Back does at the root of any app. miniquad's `order_quit` does nothing on Android.
pub fn leave() {
    // SAFETY: the call matches the signature.
    with_method(c"moveTaskToBack", c"(Z)Z", |env, activity, method| unsafe {
        jni!(env, CallBooleanMethodA, activity, method, &jvalue { z: 1 })
    });
}
