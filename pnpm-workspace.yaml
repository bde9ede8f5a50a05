packages:
  - packages/*
  - examples
  - test

minimumReleaseAge: 1440
linkWorkspacePackages: true
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
confirmModulesPurge: false
