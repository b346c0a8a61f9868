packages:
  - app
  - packages/*
  - assets/modules

overrides:
  # Later releases need Node 22.
  cesium: 1.140.0
  strip-json-comments: 5.0.3

allowBuilds:
  esbuild: false
  sharp: false
  protobufjs: false
