# On a tag such as v1.2.3: builds each program, attaches them to a release, and publishes the site.
# docs/developing/releasing.md says what the repository needs first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A program needs the glibc that it was built with, or a newer one, so it is built on an older system.
    container: ubuntu:22.04
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: |
          apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl
          curl --fail --silent --show-error --output /tmp/rustup.sh https://sh.rustup.rs
          sh /tmp/rustup.sh -y --profile minimal
      - run: scripts/package linux
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: target/dist/*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { package: windows, runner: ubuntu-24.04 }
          - { package: macos, runner: macos-26 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: scripts/package ${{ matrix.package }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.package }}
          path: target/dist/*
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup update stable && rustup default stable
      - name: Install the SDK's parts
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36' 'build-tools;36.0.0' 'ndk;25.2.9519653'
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE: ${{ runner.temp }}/release.keystore
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          scripts/android release
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: target/dist/*.apk
          if-no-files-found: error
      - name: Let the emulator use the processor
        run: sudo chmod a+rw /dev/kvm
      - name: Start it in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          arch: x86_64
          script: scripts/android screenshot
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: android-screenshot
          path: target/android/screenshot.*

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: scripts/package site
        env:
          PUBLIC_ADDRESS: ${{ vars.PUBLIC_ADDRESS }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-site
          path: target/dist/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  publish:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    needs: [linux, desktop, android, site]
    # What did build is attached, and the run still shows what did not.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes --verify-tag
