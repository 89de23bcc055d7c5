name: e2e

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  e2e:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - {tool: kind, module: sigs.k8s.io/kind@v0.30.0}
          - {tool: k3d, module: github.com/k3d-io/k3d/v5@v5.8.3}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - run: go install ${{ matrix.module }}
      - run: scripts/e2e ${{ matrix.tool }}
