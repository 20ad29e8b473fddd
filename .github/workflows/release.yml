name: Attach the downloads to a release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  attach:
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
      - run: gh release upload "$TAG" letterbench-site/letterbench.html letterbench-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
