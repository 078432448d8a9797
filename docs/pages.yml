# Copy this to .github/workflows/pages.yml in your fork of Lucie. Each study in a folder named
# studies/ gets a page.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install ".[site]"
      - run: |
          shopt -s nullglob
          lucie site lucie-site studies/*.lucie
      - uses: actions/upload-pages-artifact@v5
        with:
          path: lucie-site
      - id: deploy
        uses: actions/deploy-pages@v5
