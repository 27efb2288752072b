# Builds the website and publishes it on GitHub Pages. docs/website.md says how to turn that on.
# This workflow has been checked with actionlint, but it has never been run.
name: Publish the website

on:
  push:
    branches: [main]
  workflow_dispatch:

# Each job asks for what it needs. The build runs other people's code, so it may only read.
permissions: {}

# A new run waits for the one before it, so that publishing is never cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write # Pages checks with this token that the site comes from this workflow.
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
