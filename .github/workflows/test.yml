name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browsers, and the SCOWL release that the lexicon is built from.
    container:
      image: node:24-bookworm
      options: --shm-size=2g
    timeout-minutes: 30
    env:
      HOME: /root # Firefox refuses to run as root in another user's home
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/run
