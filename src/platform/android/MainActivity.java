// cargo-quad-apk pastes each section into miniquad's MainActivity. activity.rs is the other side.

//% IMPORTS
import android.hardware.input.InputManager;
import android.provider.Settings;
import android.util.SparseIntArray;
import android.view.DisplayCutout;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.ViewTreeObserver;
//% END

//% MAIN_ACTIVITY_BODY
private static native void gameConfigured(String folder, String languages, boolean reducedMotion);
private static native void gameLaidOut(float density, int top, int right, int bottom, int left);
private static native void gameShown(boolean shown);
private static native void gameFocused(boolean focused);
private static native void gamePad(int device, int vendor, int buttons);
private static native void gamePadGone(int device);
private static native void gameWake();

// In the order of the Gamepad API's standard layout. Android reports a stick that nobody reads as the D-pad.
private static final java.util.List<Integer> PAD_KEYS = java.util.Arrays.asList(
    KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
    KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
    KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START,
    KeyEvent.KEYCODE_BUTTON_THUMBL, KeyEvent.KEYCODE_BUTTON_THUMBR,
    KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.KEYCODE_DPAD_RIGHT);
// By device. Some pads report a trigger as a key, some as an axis, and some as both.
private final SparseIntArray padKeys = new SparseIntArray(), padTriggers = new SparseIntArray();

private void reportPad(InputDevice device, int keys, int triggers) {
    int id = device.getId();
    if (padKeys.indexOfKey(id) < 0) {
        // The game ignores whatever is down when it first hears of a device.
        gamePad(id, device.getVendorId(), 0);
    }
    if ((keys | triggers) != (padKeys.get(id) | padTriggers.get(id))) {
        gamePad(id, device.getVendorId(), keys | triggers);
    }
    padKeys.put(id, keys);
    padTriggers.put(id, triggers);
}

private static int pulled(MotionEvent event, int axis, int otherAxis, int key) {
    return Math.max(event.getAxisValue(axis), event.getAxisValue(otherAxis)) > 0.5f ? 1 << PAD_KEYS.indexOf(key) : 0;
}

// The event is left unhandled, so that Android goes on making D-pad keys of the stick.
@Override
public boolean dispatchGenericMotionEvent(MotionEvent event) {
    InputDevice device = event.getDevice();
    if (event.isFromSource(InputDevice.SOURCE_JOYSTICK) && device != null && device.supportsSource(InputDevice.SOURCE_GAMEPAD)) {
        reportPad(device, padKeys.get(device.getId()),
            pulled(event, MotionEvent.AXIS_LTRIGGER, MotionEvent.AXIS_BRAKE, KeyEvent.KEYCODE_BUTTON_L2)
            | pulled(event, MotionEvent.AXIS_RTRIGGER, MotionEvent.AXIS_GAS, KeyEvent.KEYCODE_BUTTON_R2));
    }
    return super.dispatchGenericMotionEvent(event);
}

private void reportConfiguration() {
    gameConfigured(
        getFilesDir().getAbsolutePath(),
        getResources().getConfiguration().getLocales().toLanguageTags(),
        Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0);
    reportLayout();
}

@Override
public void onConfigurationChanged(android.content.res.Configuration configuration) {
    super.onConfigurationChanged(configuration);
    reportConfiguration();
}

@Override
public void onWindowFocusChanged(boolean focused) {
    super.onWindowFocusChanged(focused);
    // No release will come for a button that is down.
    for (int at = 0; at < padKeys.size(); at++) {
        gamePad(padKeys.keyAt(at), 0, 0);
    }
    padKeys.clear();
    padTriggers.clear();
    gameFocused(focused);
}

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
    InputDevice device = event.getDevice();
    if (PAD_KEYS.contains(code) && device != null && device.supportsSource(InputDevice.SOURCE_GAMEPAD)) {
        int bit = 1 << PAD_KEYS.indexOf(code), keys = padKeys.get(device.getId());
        keys = event.getAction() == KeyEvent.ACTION_DOWN ? keys | bit : keys & ~bit;
        reportPad(device, keys, padTriggers.get(device.getId()));
        return true;
    }
    if (event.getAction() == KeyEvent.ACTION_DOWN) {
        QuadNative.surfaceOnKeyDown(code);
        if (event.getUnicodeChar() > 0) {
            QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
    } else if (event.getAction() == KeyEvent.ACTION_UP) {
        QuadNative.surfaceOnKeyUp(code);
    } else if (event.getCharacters() != null) {
        // The on-screen keyboard sends so what no key types.
        for (int character : event.getCharacters().codePoints().toArray()) {
            QuadNative.surfaceOnCharacter(character);
        }
    }
    gameWake();
    return true;
}
//% END

//% MAIN_ACTIVITY_ON_CREATE
setVolumeControlStream(android.media.AudioManager.STREAM_MUSIC);
// Before Android 9 the clipboard must first be asked for on this thread.
getSystemService(Context.CLIPBOARD_SERVICE);
reportConfiguration();
getSystemService(InputManager.class).registerInputDeviceListener(new InputManager.InputDeviceListener() {
    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}

    @Override
    public void onInputDeviceRemoved(int device) {
        padKeys.delete(device);
        padTriggers.delete(device);
        gamePadGone(device);
    }
}, null);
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
