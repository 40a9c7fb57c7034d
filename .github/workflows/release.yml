name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read
  # For npm's provenance.
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: npm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npx -y pnpm install --frozen-lockfile
      - run: npx -y pnpm lint && npx -y pnpm test
      - name: Pack
        # Provenance needs each manifest to name the repository that built it.
        run: |
          for folder in packages/{core,filesystem,postgres,github,calendar} apps/cli conformance; do
            (
              cd "$folder"
              npm pkg set repository.type=git repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" repository.directory="$folder"
              npx -y pnpm pack --pack-destination "$RUNNER_TEMP/packed"
            )
          done
      - name: Publish
        # Each package names this workflow as its trusted publisher on npm, so no token is stored.
        run: for tarball in "$RUNNER_TEMP"/packed/*.tgz; do npm publish "$tarball" --provenance --access public; done
