name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - {python: "3.11", command: .ci/run --all}
          - {python: "3.12", command: .ci/run}
          - {python: "3.11", command: scripts/test-versions}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      # The runner's Miniconda fetches the Kubernetes programs; the kubelet needs root.
      - run: sudo env "PATH=$PATH:$CONDA/bin" CI=true ${{ matrix.command }}
