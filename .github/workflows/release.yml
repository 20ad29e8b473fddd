name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: python3 tools/check.py --quick
      - run: python3 -m solver build --out letterbench-site --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: python3 -m zipfile --create letterbench-site.zip letterbench-site
      # An immutable release takes no files once it is published, so they go on a draft.
      - name: Attach the downloads to a draft, then publish it
        run: |
          if ! gh release view "$TAG" >/dev/null 2>&1; then
            gh release create "$TAG" --draft --verify-tag --generate-notes
          fi
          gh release upload "$TAG" letterbench-site/letterbench.html letterbench-site.zip --clobber
          gh release edit "$TAG" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
