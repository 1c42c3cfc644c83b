name: Newest libraries

# Hosts get pinned versions. This says each week whether the pins could move up.
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: uv run --extra lint python -m scripts.upgrade
      - run: git diff pyproject.toml
      - run: uv run --extra test pytest
      - run: uv run python -m scripts.make_pocket dist/pocket
      - run: scripts/check
