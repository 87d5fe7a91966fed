<?xml version="1.0" encoding="utf-8"?>
<!-- A launcher shows the middle two thirds. scripts/android draws the picture from the app_icon sprite. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background>
        <color android:color="#151c42" />
    </background>
    <foreground>
        <inset android:drawable="@mipmap/picture" android:inset="16.6%" />
    </foreground>
</adaptive-icon>
