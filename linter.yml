# clang-tidy is newer than the compilers, which Emscripten holds back. This one does not walk the system's headers, so
# it takes a third of the time.
name: tinkeryard-linter
channels:
  - conda-forge
dependencies:
  - clang-tools=22.1.0
  - clang-22=22.1.0 # For its built-in headers.
