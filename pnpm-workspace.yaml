packages:
  - apps/*
  - packages/*
  - bench

catalog:
  "@modelcontextprotocol/sdk": ^1.32.3
  execa: ^9.6.1
  # 1.6 crashes the process on Node 20.
  fs-native-extensions: 1.5.1
  zod: ^4.6.7

ignoredBuiltDependencies:
  # Its script copies a 326 MB binary to where pnpm then reads it at every install.
  # testkit starts that binary from its own package instead.
  - "@anthropic-ai/claude-code"
  - esbuild
  # An optional speed-up of BullMQ's encoder, which the bundles do without.
  - msgpackr-extract
  # 13 ships its binaries.
  - better-sqlite3

onlyBuiltDependencies:
  # Only Node 20 loads 12. On later versions scripts/setup.mjs skips this build.
  - better-sqlite3@12.11.1

# .npmrc switches scripts off for npm alone.
ignoreScripts: false
