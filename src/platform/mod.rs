//! All that differs between the desktop, the browser and Android.
