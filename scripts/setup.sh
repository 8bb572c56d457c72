#!/usr/bin/env bash
# Installs whatever the named steps lack into $HUARONG_TOOLS, which the Makefile puts on PATH.
# Each step prefers what is installed, then the language's own installer, then conda-forge.
set -euo pipefail

readonly RUST_MINIMUM=1.95
readonly CONDA_RUST=1.96.0
readonly TRUNK=0.21.14
readonly BINARYEN=121
readonly ACTIONLINT=1.7.12
readonly NODE_MINIMUM=20
readonly HUGO=0.162.1
readonly OLD_FIREFOX=102
readonly BLOG_NODE=24
readonly WASM_TARGET=wasm32-unknown-unknown
readonly TOOLS=${HUARONG_TOOLS:?run this through make}

say() { printf '==> %s\n' "$*"; }
has() { command -v "$1" >/dev/null; }

give_up() {
  printf '\nSet-up cannot continue. %s\nThen run make again.\n' "$*" >&2
  exit 1
}

# Whether the first number in `$1 --version` is at least $2. $3 may stand in for `--version`.
at_least() {
  local found
  found=$("$1" "${3:---version}" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || return 1
  [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

from_conda_forge() {
  local prefix=$TOOLS/$1 conda
  shift
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" || return 1
    hash -r
    return
  done
  return 1
}

from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Writes a file of GitHub's to the standard output.
download() {
  say "Downloading ${1##*/}" >&2
  curl --fail --silent --show-error --location "https://github.com/$1"
}

# Unpacks a release into the folder $1, less the first $2 parts of each path.
from_github() {
  mkdir -p "$TOOLS/$1"
  download "$3" | tar -xz -C "$TOOLS/$1" --strip-components "$2"
}

# The system and the processor as Go names them, joined by $1.
go_system() {
  uname -sm | tr 'A-Z ' "a-z$1" | sed 's/x86_64/amd64/; s/aarch64/arm64/'
}

rust_is_ready() {
  at_least rustc "$RUST_MINIMUM" && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

step_rust() {
  rust_is_ready && return
  if has rustup && at_least rustc "$RUST_MINIMUM"; then
    say "Adding $WASM_TARGET with rustup"
    rustup target add "$WASM_TARGET" && rust_is_ready && return
  fi
  from_conda_forge rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    give_up "Install Rust $RUST_MINIMUM or later from https://rustup.rs, and run: rustup target add $WASM_TARGET"
}

step_linters() {
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  say "Adding rustfmt and clippy with rustup"
  rustup component add rustfmt clippy || give_up "Install rustfmt and clippy for $(rustc --version)."
}

step_node() {
  if ! at_least node "$NODE_MINIMUM" || ! has npm; then
    from_conda_forge node "nodejs=$NODE_MINIMUM" ||
      give_up "Install Node.js $NODE_MINIMUM or later, with npm, from https://nodejs.org"
  fi
}

step_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing npm packages"
  # With scripts, `prepare` would start the build that is asking for these.
  npm ci --ignore-scripts --include=dev --global=false --dry-run=false || give_up "Make 'npm ci' work in $PWD."
}

step_trunk() {
  at_least trunk "$TRUNK" && return
  from_conda_forge trunk "trunk=$TRUNK" && return
  local processor system
  processor=$(uname -m | sed 's/arm64/aarch64/')
  system=$(uname -s | sed 's/Darwin/apple-darwin/; s/Linux/unknown-linux-musl/')
  from_github trunk/bin 0 "trunk-rs/trunk/releases/download/v$TRUNK/trunk-$processor-$system.tar.gz" && return
  # This comes last, as GCC 16 cannot compile its locked dependencies.
  say "Compiling Trunk $TRUNK (several minutes, once)"
  cargo install trunk --version "$TRUNK" --locked --root "$TOOLS" ||
    give_up "Install Trunk $TRUNK: see https://trunkrs.dev"
}

step_binaryen() {
  at_least wasm-opt "$BINARYEN" && return
  from_conda_forge binaryen "binaryen=$BINARYEN" && return
  local system release=version_$BINARYEN
  system=$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')
  from_github binaryen 1 "WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" ||
    give_up "Install binaryen $BINARYEN or later: see https://github.com/WebAssembly/binaryen/releases"
}

step_actionlint() {
  has actionlint && return
  from_conda_forge actionlint "actionlint=$ACTIONLINT" && return
  from_github actionlint/bin 0 "rhysd/actionlint/releases/download/v$ACTIONLINT/actionlint_${ACTIONLINT}_$(go_system _).tar.gz" ||
    give_up "Install actionlint: see https://github.com/rhysd/actionlint"
}

# The CLI and the crate share a private format, so their versions must be equal.
step_wasm_bindgen() {
  local version
  version=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | cut -s -d '"' -f 2 | tail -n 1)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Compiling wasm-bindgen $version (3 to 6 minutes, once)"
  cargo install wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen --root "$TOOLS" --force ||
    give_up "Run: cargo install wasm-bindgen-cli --version $version"
}

step_cargo_fuzz() {
  has cargo-fuzz && return
  say "Compiling cargo-fuzz"
  cargo install cargo-fuzz --locked --debug --root "$TOOLS" ||
    give_up "Run: cargo install --locked cargo-fuzz"
}

step_crates() {
  cargo fetch --locked || give_up "Make 'cargo fetch' work in this folder."
}

# Installs the engine $1, from the Debian packages that follow or else from Playwright.
install_engine() {
  local engine=$1
  shift
  node scripts/browsers.js "$engine" && return
  from_debian "$@" && return
  say "Downloading Playwright's $engine"
  npx playwright install "$engine"
}

step_browser() {
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || from_debian chromium-headless-shell ||
    install_engine chromium chromium ||
    give_up "Install Chromium or Chrome, or set CHROMIUM to the path of its executable."
  # Otherwise each test would fail by itself. Playwright's download brings no system libraries.
  node scripts/browsers.js --start ||
    give_up "Chromium does not start. Set CHROMIUM to one that does, or on Linux run: npx playwright install-deps chromium"
}

# Outside CI the tests go on without an engine that cannot be had.
step_engines() {
  install_engine firefox firefox-esr || [ -z "${CI:-}" ] || give_up "Install Firefox ESR."
  install_engine webkit webkit2gtk-driver xvfb || [ -z "${CI:-}" ] || give_up "Install WebKitWebDriver and Xvfb."
  install_old_firefox || [ -z "${CI:-}" ] || give_up "Install micromamba, for conda-forge's Firefox $OLD_FIREFOX."
}

# conda-forge's build lacks one library, and takes the rest from the present Firefox's packages.
install_old_firefox() {
  local firefox=$TOOLS/old-firefox/bin/firefox
  [ -x "$firefox" ] || from_conda_forge old-firefox "firefox=$OLD_FIREFOX" geckodriver || return 1
  "$firefox" --version &>/dev/null || from_debian libdbus-glib-1-2
}

# For macOS there is only an installer, which is unpacked here and not run.
download_hugo() {
  local release=gohugoio/hugo/releases/download/v$HUGO/hugo_$HUGO folder=$TOOLS/hugo
  if [ "$(uname -s)" != Darwin ]; then
    from_github hugo/bin 0 "${release}_$(go_system -).tar.gz"
    return
  fi
  rm -rf "$folder" && mkdir -p "$folder/bin" &&
    download "${release}_darwin-universal.pkg" >"$folder/hugo.pkg" &&
    pkgutil --expand-full "$folder/hugo.pkg" "$folder/unpacked" &&
    mv "$(find "$folder/unpacked" -type f -name hugo)" "$folder/bin/"
}

step_hugo() {
  at_least hugo "$HUGO" version || from_conda_forge hugo "hugo=$HUGO" || download_hugo ||
    give_up "Install Hugo $HUGO or later: see https://gohugo.io/installation/"
}

# The generators that the tests build real blogs with. Astro needs a newer Node.js than the game does.
step_blogs() {
  PATH=$TOOLS/blog-node/bin:$PATH
  at_least node "$BLOG_NODE" || from_conda_forge blog-node "nodejs=$BLOG_NODE" ||
    give_up "Install Node.js $BLOG_NODE or later from https://nodejs.org"
  (cd tests/blogs && step_packages)
  step_hugo
  has jekyll || from_debian jekyll jekyll-theme-minima ||
    gem install --user-install --bindir "$TOOLS/bin" --no-document jekyll minima ||
    give_up "Install Jekyll and its theme, minima: see https://jekyllrb.com/docs/installation/"
}

# Debian keeps its PostgreSQL off the PATH. It comes first, as root must run the server as another
# user, who cannot reach root's home folder.
step_postgres() {
  has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || from_debian postgresql ||
    from_conda_forge postgres postgresql || give_up "Install PostgreSQL 13 or later, with initdb on the PATH."
}

step_nginx() {
  has nginx || [ -x /usr/sbin/nginx ] || from_debian nginx-light || from_conda_forge nginx nginx ||
    give_up "Install nginx."
}

mkdir -p "$TOOLS"
for step in "$@"; do
  "step_${step//-/_}"
done
