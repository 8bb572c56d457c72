# Each target installs what it needs. Tools that are missing go here, outside the checkout.
export HUARONG_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/huarong
export PATH := $(HUARONG_TOOLS)/bin:$(HUARONG_TOOLS)/rust/bin:$(HUARONG_TOOLS)/trunk/bin:$(HUARONG_TOOLS)/binaryen/bin:$(HUARONG_TOOLS)/node/bin:$(HUARONG_TOOLS)/actionlint/bin:$(PATH)
# Older makes look for a command on the PATH that they started with, unless a shell runs it.
SHELL := /usr/bin/env bash
# Trunk reads this variable as true or false, and stops at the usual 1.
unexport NO_COLOR

HOST = 127.0.0.1
SETUP = scripts/setup.sh

.PHONY: run build test lint test-rust test-js test-browser test-packages size bench font pictures
.NOTPARALLEL:

run: build
	@node cli/huarong.js --host $(HOST) $(if $(PORT),--port $(PORT))

build:
	@$(SETUP) rust crates node packages trunk binaryen wasm-bindgen
	trunk build

test: lint test-rust size test-js test-browser test-packages

# The type checker reads the bindings that the build writes.
lint: build
	@$(SETUP) linters actionlint
	cargo fmt --check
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
	npx playwright test --project chromium

test-packages: build
	@$(SETUP) browser
	npx playwright test --project packages

size: build
	@node scripts/size.js

# BOARDS names TSV files of boards and their shortest lengths. docs/solver.md has the format.
bench: build
	@cargo bench --profile fast --bench solver --no-run --quiet
	@node benches/solver.js $(BOARDS)

font:
	@$(SETUP) node packages
	node scripts/font.js

pictures: build
	@$(SETUP) browser
	node scripts/pictures.js
