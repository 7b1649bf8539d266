# What the tests of several nodes start for themselves. Nothing else needs these.
name: tinkeryard-services
channels:
  - conda-forge
dependencies:
  - postgresql=18.6
  - nginx=1.30.0
