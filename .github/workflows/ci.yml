name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    # Debian packages all three browsers.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      - name: Install the browsers
        run: |
          apt-get update
          apt-get install -y chromium firefox-esr webkit2gtk-driver xvfb xauth
      - name: Let git read the checkout, which another user owns
        run: git config --global --add safe.directory '*'
      - run: .ci/run
