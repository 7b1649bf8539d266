# The whole toolchain. ./yard installs it in the user's cache folder, once per version of this list.
name: tinkeryard
channels:
  - conda-forge
dependencies:
  # Emscripten 4.0.9 is packaged with a Binaryen that fails optimised links.
  - emscripten=3.1.58=hb700be7_5
  - clang=19.1.7
  - clangxx=19.1.7
  - clang-tools=19.1.7
  - compiler-rt=19.1.7
  - lld=19.1.7
  - sysroot_linux-64=2.34
  - libgcc-devel_linux-64=14
  - libstdcxx-devel_linux-64=14
  - python=3.12
  - nodejs=22
  - cmake=4.4
  - ninja=1.13
  - ccache=4
  - glm=1.0.3
  - nlohmann_json=3.12.0
  - xxhash=0.8.3
  - libboost-headers=1.91
  - spdlog=1.17
  - cli11=2.7
  - gtest=1.17
  - gmock=1.17
  - rapidcheck=2023.4.13
  - benchmark=1.9
