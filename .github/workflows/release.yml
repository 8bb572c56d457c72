# Attaches the ready site, the npm package and the server to a tag such as v0.3.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/huarong
          key: tools-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
          restore-keys: tools-
      - run: rustup update stable
      - run: make zip tarball
      # A program needs the glibc that it was built with, and this runner's is newer than many servers'.
      - name: Build the server, with the game inside, on Debian 12
        run: |
          docker run --rm --volume "$PWD:/huarong" --workdir /huarong rust:1-bookworm \
            cargo build --locked --package huarong-server --profile server
          tar -czf target/packages/huarong-server-linux-x86_64.tar.gz LICENSE -C target/server huarong-server
      - name: Attach the files, to a new release unless the tag has one
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/packages/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
