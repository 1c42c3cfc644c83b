name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13" # the one that the starters fetch
      - run: uv run --extra test pytest
      - run: uv run --extra test pytest tests/slow tests/faults

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: scripts/check
      - run: uv run python scripts/make_downloads.py --out dist/downloads
      - run: uv run python -m scripts.make_pocket dist/pocket
      - uses: actions/upload-artifact@v5
        with:
          name: downloads
          path: dist/downloads
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        with:
          name: pocket-edition
          path: dist/pocket
          if-no-files-found: error
