# Pushing a tag such as v1.1.0 publishes both packages. It needs the secret NPM_TOKEN.
name: Publish

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Check that the tag is the version of both packages
        run: |
          for folder in . server; do
            test "v$(jq -r .version "$folder/package.json")" = "$GITHUB_REF_NAME"
          done
      - name: Pack
        run: |
          npm ci
          npm pack --pack-destination "$RUNNER_TEMP"
          cd server && npm pack --pack-destination "$RUNNER_TEMP"
      - name: Publish whichever is not out yet, so that a failed run can be repeated
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          version=${GITHUB_REF_NAME#v}
          channel=$([[ $version == *-* ]] && echo next || echo latest)
          for name in farkle-board farkle-board-server; do
            if [[ -z $(npm view "$name@$version" version 2>/dev/null) ]]; then
              npm publish "$RUNNER_TEMP/$name-$version.tgz" --access public --tag "$channel"
            fi
          done
      - name: Attach the tarballs to a release, from which Pages serves this version for good
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/*.tgz --notes 'See CHANGELOG.md.'
