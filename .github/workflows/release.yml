name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: write
jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v5
      - name: The tag must name the version, as the action finds its release by that
        run: test "$GITHUB_REF_NAME" = "v$(hooks/version)"
      - uses: mamba-org/setup-micromamba@v3
      - run: ./dev dist
      - run: ./dev package
      - name: Gather the files
        run: |
          cp build/lifecycle-tidy_*.deb dist/
          cd dist && sha256sum lifecycle-tidy_*.deb >>SHA256SUMS
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist/
  publish:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist/
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
