packages:
  - packages/*
  - apps/*
  - conformance

allowBuilds:
  esbuild: false
