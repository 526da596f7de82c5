# Tests every change. A tag such as v1.0.0 also makes the packages, as a draft release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  web:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --shm-size=1g # Chromium needs more than a container's usual 64 MB
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test-web
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: web-screenshots
          path: build/web-screenshots/

  package:
    if: github.ref_type == 'tag'
    needs: [test, web]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      # The packages' files carry the commit's time, and without Git the checkout has no commit.
      - name: Install Git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version in CMakeLists.txt
        run: grep -F "project(cancelling-cancer VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/package
      - if: failure()
        run: tail -n 200 build/release/log
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
