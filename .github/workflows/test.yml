name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      # Chrome and Firefox come with the runner. Ubuntu 26.04 renamed WebKit's driver.
      - run: |
          sudo apt-get update
          sudo apt-get install -y xvfb
          sudo apt-get install -y webkitgtk-webdriver || sudo apt-get install -y webkit2gtk-driver
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
