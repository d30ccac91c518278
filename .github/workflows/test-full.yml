name: test-full

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-full:
    runs-on: ubuntu-24.04
    # The tests' figures and tool versions are those of Debian 12.
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: make test-full SHARD=${{ matrix.shard }}/4
