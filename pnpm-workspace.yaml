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

patchedDependencies:
  # It builds two events for every change to a glTF document, heard or not: a third of the time to read a kit.
  property-graph@4.1.0: patches/property-graph.patch
