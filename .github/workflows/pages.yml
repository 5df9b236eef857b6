# Deploys the demo, with a dist for each version beside it. In the repository's settings, the source
# of Pages has to be GitHub Actions. The variable DEMO_ROOM_SERVER may name a room server.
name: Pages

on:
  push:
    branches: [main]
  workflow_run:
    workflows: [Publish]
    types: [completed]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install, which builds the site
        env:
          DEMO_ROOM_SERVER: ${{ vars.DEMO_ROOM_SERVER }}
        run: npm ci
      - name: Add every released version as it was released, since other people's pages point at it
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tags=$(gh release list --exclude-drafts --limit 1000 --json tagName --jq '.[].tagName')
          for tag in $tags; do
            folder="site/farkle-board@${tag#v}"
            rm -rf "$folder" && mkdir "$folder"
            gh release download "$tag" --pattern "farkle-board-${tag#v}.tgz" --dir "$RUNNER_TEMP"
            tar -xzf "$RUNNER_TEMP/farkle-board-${tag#v}.tgz" -C "$folder" --strip-components=1 \
              --exclude=package/dist/lib package/dist
          done
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
