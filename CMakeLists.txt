cmake_minimum_required(VERSION 4.0)
project(tinkeryard VERSION 0.1.0 LANGUAGES CXX)

set(YARD_GAMES park rod pc rc cursors)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# A fused multiply-add rounds once where WebAssembly rounds twice, and the two simulations would drift apart.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions -fno-rtti)
else()
  set(CMAKE_BUILD_RPATH "${YARD_TOOLCHAIN}/lib")
  enable_testing()
endif()

if(YARD_SANITIZERS)
  add_compile_options(-fsanitize=${YARD_SANITIZERS} -fno-sanitize-recover=all -gline-tables-only -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS YARD_SANITIZED)
  add_link_options(-fsanitize=${YARD_SANITIZERS})
endif()

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)
if(YARD_SANITIZERS)
  # Optimising these would take longer than it saves their tests.
  foreach(target http auth rooms parties cursors_online boards serve tinkeryard model_files town_models hotrod_models viewer_models
                 park_view park_editor park_editor_view rod_view pc_view rc_view rc_toy_town)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endif()
add_subdirectory(bench)
if(NOT EMSCRIPTEN)
  add_subdirectory(tests)
  include(cmake/packaging.cmake)
endif()
