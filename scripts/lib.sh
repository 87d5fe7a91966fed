# shellcheck shell=bash
# What the scripts share. Sourcing it turns on strict mode and goes to the project's root.

set -euo pipefail

# Where the script was started, for arguments that are paths.
export CALLER_DIR=$PWD
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
[[ $TARGET_DIR == /* ]] || TARGET_DIR=$PWD/$TARGET_DIR
export CARGO_TARGET_DIR=$TARGET_DIR
cd "$ROOT"

# With the features that rustc's WebAssembly uses. Debian's binaryen is too old to sort functions by name.
wasm_opt() {
    npx --yes --package binaryen@132.0.0 wasm-opt "$@" --strip-{debug,producers,target-features} \
        --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,mutable-globals,reference-types,multivalue}
}

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$(basename "$0"): $*"
    exit 2
}

has() { command -v "$1" >/dev/null; }

# manifest_value KEY: a top-level string of Cargo.toml, such as `version`.
manifest_value() { sed -n "s/^$1 = \"\(.*\)\"\$/\1/p" "$ROOT/Cargo.toml" | head -n 1; }

# at_least FOUND WANTED: compares dotted versions.
at_least() { [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1) == "$2" ]]; }

need_rust() {
    local wanted found
    wanted=$(manifest_value rust-version)
    has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    has cargo || die "Rust is not installed. Get $wanted or newer from https://rustup.rs, then run this again."
    found=$(cargo --version | cut -d' ' -f2) || die "cargo does not run. Try: rustup default stable"
    at_least "$found" "$wanted" ||
        die "Rust $found is too old: $wanted or newer is needed. Run 'rustup update', or see https://rustup.rs."
}

# need_packages PACKAGE...: installs those that are missing, on Debian and Ubuntu.
need_packages() {
    if ! has apt-get || ! has dpkg-query; then
        say "If the next step fails, install your system's equivalents of these Debian packages: $*"
        return
    fi
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local advice="As root, run: apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || die "some packages are missing. $advice"
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that we need.
    "${as_root[@]}" apt-get -qq update >&2 || true
    "${as_root[@]}" apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}" >&2 ||
        die "some packages could not be installed. $advice"
}

# What a native build needs: Rust, a linker and, on Linux, the headers of ALSA and udev.
need_build_tools() {
    need_rust
    [[ $(uname) == Linux ]] || return 0
    (has cc && pkg-config --exists alsa libudev 2>/dev/null) || need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev
}

# need_target TRIPLE: Rust's standard library for that target.
need_target() {
    need_rust
    [[ ! -d $(rustc --print target-libdir --target "$1") ]] || return 0
    has rustup || die "Rust's $1 target is missing. Install it the way you installed Rust."
    rustup target add "$1" >&2 || die "could not add Rust's $1 target."
}

# need_component NAME COMMAND: a rustup component, and the cargo command that it provides.
need_component() {
    need_rust
    cargo "$2" --version >/dev/null 2>&1 || rustup component add "$1" >&2 || die "$1 is missing, and rustup could not add it."
}

# Installs web/'s packages, unless that was done for this very lock file.
need_node_modules() {
    (has node && has npm) || need_packages nodejs npm
    has npm || die "Node.js and npm are not installed. Get them from https://nodejs.org."
    local installed=$ROOT/web/node_modules/.installed-lock.json
    cmp -s "$ROOT/web/package-lock.json" "$installed" && return
    (cd "$ROOT/web" && npm ci --no-audit --no-fund >&2)
    cp "$ROOT/web/package-lock.json" "$installed"
}

need_mingw() {
    need_build_tools
    need_target x86_64-pc-windows-gnu
    has x86_64-w64-mingw32-gcc || need_packages gcc-mingw-w64-x86-64-win32
}

need_display() {
    need_packages xvfb xauth xdotool x11-xkb-utils xkb-data libx11-data openbox xclip \
        libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxi6 libxkbcommon0
}

# What the page's tests and tools need, the native program included.
need_browser() {
    need_node_modules
    has chromium || has chromium-browser || has google-chrome || need_packages chromium
    need_build_tools
    cargo build --locked
}

# run_parts USAGE "PART..." ARGUMENT...: calls the functions that the arguments name, or all of them.
run_parts() {
    local usage=$1 parts=$2 part
    shift 2
    for part in "$@"; do
        case $part in -h | --help) echo "$usage" && exit ;; esac
        [[ " $parts " == *" $part "* ]] || die "$usage"
    done
    (($#)) && parts=$*
    for part in $parts; do "$part"; done
}

# run_ignored NAME...: runs the tests that are tools, and fails if a name matches none.
run_ignored() {
    local name listed
    need_build_tools
    listed=$(cargo test --locked --quiet --bin gridtales -- --ignored --list)
    for name in "$@"; do
        [[ $listed == *"$name"* ]] || die "there is no ignored test named $name."
    done
    cargo test --locked --quiet --bin gridtales -- --ignored --nocapture "$@"
}

# The tests hold the game to Neovim 0.11 or newer, which cuts emoji into letters as older ones don't.
need_neovim() {
    local tools=$TARGET_DIR/tools/nvim
    PATH=$tools/bin:$PATH
    has nvim && at_least "$(nvim --version | sed -n '1s/^NVIM v\([0-9.]*\).*/\1/p')" 0.11 && return
    has micromamba || die "Neovim 0.11 or newer is missing. Install it, or micromamba, which can fetch it."
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge nvim=0.12
}
