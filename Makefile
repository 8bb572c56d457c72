# Each target installs what it needs. Tools that are missing go here, outside the checkout.
export HUARONG_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/huarong
export PATH := $(HUARONG_TOOLS)/bin:$(HUARONG_TOOLS)/rust/bin:$(HUARONG_TOOLS)/trunk/bin:$(HUARONG_TOOLS)/binaryen/bin:$(HUARONG_TOOLS)/node/bin:$(HUARONG_TOOLS)/actionlint/bin:$(PATH)
# Older makes look for a command on the PATH that they started with, unless a shell runs it.
SHELL := /usr/bin/env bash
# Trunk reads this variable as true or false, and stops at the usual 1.
unexport NO_COLOR

HOST = 127.0.0.1
FUZZ_SECONDS = 300
SETUP = scripts/setup.sh

.PHONY: run build test lint test-rust test-js test-browser test-packages test-engines size bench fuzz font pictures
.NOTPARALLEL:

run: build
	@node cli/huarong.js --host $(HOST) $(if $(PORT),--port $(PORT))

build:
	@$(SETUP) rust crates node packages trunk binaryen wasm-bindgen
	trunk build

test: lint test-rust size test-js test-browser test-packages test-engines

# The type checker reads the bindings that the build writes.
lint: build
	@$(SETUP) linters actionlint
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/targets/*.rs
	cargo clippy --all-targets --all-features -- -D warnings
	cargo clippy --all-targets --all-features --target wasm32-unknown-unknown -- -D warnings
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc --project www/offline
	actionlint

test-rust:
	@$(SETUP) rust
	cargo test

test-js: build
	node --test tests/node/*.test.js

test-browser: build
	@$(SETUP) browser
	npx playwright test --project chromium --project docs

test-packages: build
	@$(SETUP) browser
	npx playwright test --project packages

# Last, so that a missing engine is the last thing said.
test-engines: build
	@$(SETUP) browser engines
	npx playwright test --project engines
	@for engine in firefox webkit; do node scripts/browsers.js $$engine || \
	  printf '\n*** NOT TESTED IN %s: IT COULD NOT BE INSTALLED ***\n' $$engine >&2; done

size: build
	@node scripts/size.js

# BOARDS names TSV files of boards and their shortest lengths. docs/solver.md has the format.
bench: build
	@$(SETUP) browser
	@node benches/browser/main.js
	@cargo bench --profile fast --bench solver --no-run --quiet
	@node benches/solver.js $(BOARDS)

# Runs each fuzz target for FUZZ_SECONDS. No code here is unsafe, so no sanitizer is needed.
fuzz:
	@$(SETUP) rust cargo-fuzz
	for target in $$(cargo fuzz list); do \
	  cargo fuzz run --sanitizer none --debug-assertions $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=10 || exit; \
	done

font:
	@$(SETUP) node packages
	node scripts/font.js

pictures: build
	@$(SETUP) browser
	node scripts/pictures.js
