# On a tag such as v0.2.0: builds the three archives for a release, and publishes the editor's page and the shipped game.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        # An old Linux, since the programs need a glibc at least as new as their builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - name: Keep line endings, so that every system builds the same game
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: cargo +1.95 dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-22.04
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make the site from the Linux archive
        run: |
          unzip -q -j dist/*-linux-gnu.zip '*/pokelenny-*' -d programs
          mkdir site
          cp programs/pokelenny-editor.html site/index.html
          programs/pokelenny-pipeline web . -o site/pokelenny.html
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/*.zip programs/pokelenny-editor.html site/pokelenny.html --generate-notes
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
