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
