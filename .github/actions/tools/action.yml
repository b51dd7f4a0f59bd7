name: Tools
description: Node.js, and caches of what cargo xtask installs and compiles

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 20
        cache: npm
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/carrot-valley
