# Each target installs what it needs. Tools that are missing go here, outside the checkout.
export HUARONG_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/huarong
export PATH := $(HUARONG_TOOLS)/bin:$(HUARONG_TOOLS)/rust/bin:$(HUARONG_TOOLS)/trunk/bin:$(HUARONG_TOOLS)/binaryen/bin:$(HUARONG_TOOLS)/node/bin:$(HUARONG_TOOLS)/actionlint/bin:$(HUARONG_TOOLS)/hugo/bin:$(HUARONG_TOOLS)/postgres/bin:$(HUARONG_TOOLS)/nginx/bin:$(PATH)
# Older makes look for a command on the PATH that they started with, unless a shell runs it.
SHELL := /usr/bin/env bash
# Trunk reads this variable as true or false, and stops at the usual 1.
unexport NO_COLOR

HOST = 127.0.0.1
FUZZ_SECONDS = 300
SETUP = scripts/setup.sh
BUILD_TOOLS = rust crates node packages trunk binaryen wasm-bindgen
# Keeps the builder's home folder out of the source paths that the wasm holds.
WASM_ENV = RUSTFLAGS="$(RUSTFLAGS) --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo"

# A newer compiler brings lints that this code has never met. Outside CI they only warn.
NEWEST_LINTED_RUST = 96
CLIPPY = cargo clippy --all-targets --all-features
LINT_LEVEL = $$(if [[ -z "$$CI" && $$(rustc --version | cut -d . -f 2) -gt $(NEWEST_LINTED_RUST) ]]; \
  then echo --cap-lints warn; else echo -D warnings; fi)
# Comes last, so that a missing engine is the last thing said.
NAME_MISSING_ENGINES = for engine in firefox firefox-102 webkit; do node scripts/browsers.js $$engine || \
  printf '\n*** NOT TESTED IN %s: IT COULD NOT BE INSTALLED ***\n' $$engine >&2; done

.PHONY: run serve classroom server test-server test-binaries dev build zip tarball check test test-release lint lint-workflows test-rust test-js test-browser test-sweeps test-packages test-blogs test-engines size bench bench-server fuzz font pictures
.NOTPARALLEL:

run: build
	@node cli/huarong.js --host $(HOST) $(if $(PORT),--port $(PORT))

# The game with a leaderboard and live races. DATABASE is a file's path or a postgres:// URL, which is not echoed.
serve: server
	@$(if $(DATABASE),HUARONG_DATABASE="$$DATABASE") exec target/server/huarong-server --host $(HOST) $(if $(PORT),--port $(PORT))

# The same, for every device on this computer's network.
classroom: server
	@$(if $(DATABASE),HUARONG_DATABASE="$$DATABASE") exec target/server/huarong-server --classroom $(if $(PORT),--port $(PORT))

# The binary has the game inside.
server: build
	cargo build --package huarong-server --profile server

# Its own folder and port, so that neither the release build nor its service worker gets in the way.
dev:
	@$(SETUP) $(BUILD_TOOLS)
	HUARONG_DEV=1 $(WASM_ENV) trunk serve --cargo-profile watch --dist target/dev-site \
	  --address $(HOST) --port $(or $(PORT),8081)

build:
	@$(SETUP) $(BUILD_TOOLS)
	$(WASM_ENV) node scripts/build/if-changed.js

zip: build
	@node scripts/zip.js

# npm builds it, through the package's `prepare` script.
tarball:
	@$(SETUP) node
	@mkdir -p target/packages
	npm pack --pack-destination target/packages

# The solver's exhaustive searches are left to `make test`.
check: lint
	cargo test --test game --test parsers --test puzzle

# Needs no tool that a user with only rustup and Node.js, and no root, cannot get.
test: build lint test-rust size test-js test-browser

# All that `make test` leaves out. It is one run, so that no core waits for the end of a part.
test-release: lint-workflows test-server server
	@$(SETUP) browser blogs engines nginx
	npx playwright test --project packages --project engines --project blogs --project sweeps
	@$(NAME_MISSING_ENGINES)

# The type checker reads the bindings that the build writes.
target/bindings/app.d.ts: src/api.rs $(wildcard src/bin/*.rs) src/web/scripts.rs src/web/handover.rs
	$(MAKE) build

lint: target/bindings/app.d.ts
	@$(SETUP) rust node packages linters
	cargo fmt --all --check
	rustfmt --check --edition 2024 fuzz/targets/*.rs
	$(CLIPPY) --workspace -- $(LINT_LEVEL)
	$(CLIPPY) --target wasm32-unknown-unknown -- $(LINT_LEVEL)
	cargo clippy --no-default-features --features wasm --target wasm32-unknown-unknown -- $(LINT_LEVEL)
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc --project www/offline

# Not in `lint`, as neither cargo nor npm installs actionlint.
lint-workflows:
	@$(SETUP) actionlint
	actionlint

test-rust: build
	cargo test --workspace -- --skip postgres

# The server's tests that start a real PostgreSQL.
test-server: build
	@$(SETUP) postgres
	cargo test --workspace --test server -- postgres

# The browser tests start the server that the Rust tests do.
test-binaries: build
	cargo test --workspace --test server --no-run

test-js: build
	node --test tests/node/*.test.js

test-browser: test-binaries
	@$(SETUP) browser
	npx playwright test --project chromium --project docs

test-sweeps: build
	@$(SETUP) browser
	npx playwright test --project sweeps

test-packages: server
	@$(SETUP) browser nginx
	npx playwright test --project packages

test-blogs: build
	@$(SETUP) browser blogs
	npx playwright test --project blogs

test-engines: build
	@$(SETUP) browser engines
	npx playwright test --project engines
	@$(NAME_MISSING_ENGINES)

size: build
	@node scripts/size.js

# BOARDS names TSV files of boards and their shortest lengths. docs/solver.md has the format.
bench: build
	@$(SETUP) browser
	@node benches/browser/main.js
	@cargo bench --profile fast --bench library --bench solver --no-run --quiet
	@node benches/library.js
	@node benches/solver.js $(BOARDS)
	@$(MAKE) bench-server

bench-server: build
	@$(SETUP) postgres
	@cargo bench --package huarong-server --profile server --bench features --bench load --bench races

# Runs each fuzz target for FUZZ_SECONDS. No code here is unsafe, so no sanitizer is needed.
fuzz:
	@$(SETUP) rust cargo-fuzz
	for target in $$(cargo fuzz list); do \
	  cargo fuzz run --sanitizer none --debug-assertions $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=10 || exit; \
	done

font:
	@$(SETUP) node packages
	node scripts/font.js

pictures:
	@$(SETUP) node packages browser
	node scripts/art/main.js
	$(MAKE) build
	node scripts/pictures.js
