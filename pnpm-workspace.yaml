packages:
  - packages/*
  - apps/*
  - conformance

allowBuilds:
  protobufjs: false
  ssh2: false
  oracledb: false
  cpu-features: false
  esbuild: false

# Only for speed, so an upgrade may drop it. See docs/architecture.md.
patchedDependencies:
  '@modelcontextprotocol/server@2.6.0': patches/@modelcontextprotocol__server@2.6.0.patch
