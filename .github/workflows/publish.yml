# A push to main publishes the site. A tag such as v1.2.0 makes a release with the packages.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  pages:
    if: github.ref_type == 'branch'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: cargo xtask build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: cargo xtask package
      - run: >-
          gh release create "$GITHUB_REF_NAME" --generate-notes
          packages/carrot-valley.zip packages/carrot-valley.html packages/covers/*
          packages/yandex/*.* packages/yandex/screenshots/*
        env:
          GH_TOKEN: ${{ github.token }}
