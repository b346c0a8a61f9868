packages:
  - app
  - packages/*
  - assets/modules

# A habitual `npm install` leaves a node_modules that pnpm replaces without asking.
confirmModulesPurge: false

overrides:
  # Later releases need Node 22.
  cesium: 1.140.0

allowBuilds:
  sharp: false
  protobufjs: false
