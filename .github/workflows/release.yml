# Builds a tag on five systems, and publishes the binaries and the wheels. docs/releasing.md says what to set up first.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable
      - name: Compare the tag with Cargo's version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in Cargo.toml is $version. Tag the commit v$version, or change the version."
            exit 1
          fi
      # The tests run shell commands, and expect the links and the permissions of Unix.
      - run: cargo test --locked
        if: runner.os == 'Linux'
      - name: Build the wheel and the binary
        env:
          # `gpuspec init` writes this into a new project's workflow.
          GPUSPEC_RELEASE: ${{ github.server_url }}/${{ github.repository }}@${{ github.ref_name }}
        run: .ci/package dist --profile published
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # One command, because an immutable release takes no more files once it is published.
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes

  pypi:
    if: github.ref_type == 'tag' && vars.PUBLISH_TO_PYPI == 'true'
    needs: build
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: all
          merge-multiple: true
      - run: mkdir dist && mv all/*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true
