# Attaches the ready site and the npm package to a tag such as v0.2.0.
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
      - name: Attach the files, to a new release unless the tag has one
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/packages/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
