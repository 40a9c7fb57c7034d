name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # Docker answers on these runners, so PostgreSQL comes from Testcontainers.
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: sudo apt-get update && sudo apt-get install -y nginx-light pgbouncer radicale xandikos python3-icalendar
      - run: npx -y pnpm install --frozen-lockfile
      - run: npx -y pnpm lint
      - run: npx -y pnpm reference --check
      - run: npx -y pnpm test
      - run: npx -y pnpm test:installs

  paths:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: npx -y pnpm install --frozen-lockfile
      - run: npx -y pnpm test packages/filesystem packages/core
