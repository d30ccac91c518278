name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The stored figures are those of Debian 12. Debian 13 has the newer compilers and flashers.
    strategy:
      fail-fast: false
      matrix:
        release: [12, 13]
    container: debian:${{ matrix.release }}
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: make test
