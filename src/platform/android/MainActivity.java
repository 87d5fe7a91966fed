// cargo-quad-apk pastes each section into miniquad's MainActivity. activity.rs is the other side.

//% IMPORTS
import android.provider.Settings;
import android.view.DisplayCutout;
import android.view.ViewTreeObserver;
//% END

//% MAIN_ACTIVITY_BODY
private static native void gameCreated(String folder, String languages, boolean reducedMotion);
private static native void gameLaidOut(float density, int top, int right, int bottom, int left);
private static native void gameShown(boolean shown);
private static native void gameWake();

// miniquad keeps the surface clear of the system bars, but not of a notch.
private void reportLayout() {
    int top = 0, right = 0, bottom = 0, left = 0;
    WindowInsets insets = view.getRootWindowInsets();
    DisplayCutout notch = Build.VERSION.SDK_INT >= 28 && insets != null ? insets.getDisplayCutout() : null;
    if (notch != null) {
        View window = view.getRootView();
        int[] at = new int[2];
        view.getLocationInWindow(at);
        top = notch.getSafeInsetTop() - at[1];
        right = notch.getSafeInsetRight() - (window.getWidth() - at[0] - view.getWidth());
        bottom = notch.getSafeInsetBottom() - (window.getHeight() - at[1] - view.getHeight());
        left = notch.getSafeInsetLeft() - at[0];
    }
    gameLaidOut(getResources().getDisplayMetrics().density, top, right, bottom, left);
}

// miniquad's listener swallows the volume keys, and holds a character back until its key is released.
@Override
public boolean dispatchKeyEvent(KeyEvent event) {
    int code = event.getKeyCode();
    if (event.isSystem() && code != KeyEvent.KEYCODE_BACK) {
        return false;
    }
    if (event.getAction() == KeyEvent.ACTION_DOWN) {
        QuadNative.surfaceOnKeyDown(code);
        if (event.getUnicodeChar() > 0) {
            QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
    } else if (event.getAction() == KeyEvent.ACTION_UP) {
        QuadNative.surfaceOnKeyUp(code);
    }
    gameWake();
    return true;
}
//% END

//% MAIN_ACTIVITY_ON_CREATE
setVolumeControlStream(android.media.AudioManager.STREAM_MUSIC);
// Before Android 9 the clipboard must first be asked for on this thread.
getSystemService(Context.CLIPBOARD_SERVICE);
gameCreated(
    getFilesDir().getAbsolutePath(),
    getResources().getConfiguration().getLocales().toLanguageTags(),
    Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0);
reportLayout();
view.getViewTreeObserver().addOnGlobalLayoutListener(new ViewTreeObserver.OnGlobalLayoutListener() {
    @Override
    public void onGlobalLayout() {
        reportLayout();
    }
});
//% END

//% MAIN_ACTIVITY_ON_RESUME
gameShown(true);
//% END

//% MAIN_ACTIVITY_ON_PAUSE
gameShown(false);
//% END
