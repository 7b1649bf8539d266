# Third-party code that both the native and the WebAssembly build use.

# Emscripten must not see the toolchain's native headers, so it gets a folder of links to the portable ones.
set(portable_headers "${PROJECT_BINARY_DIR}/portable-headers")
file(MAKE_DIRECTORY "${portable_headers}")
foreach(entry glm nlohmann xxhash.h)
  file(CREATE_LINK "${YARD_TOOLCHAIN}/include/${entry}" "${portable_headers}/${entry}" SYMBOLIC)
endforeach()
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE "${portable_headers}")
target_compile_definitions(header_libraries INTERFACE GLM_FORCE_CTOR_INIT GLM_FORCE_XYZW_ONLY JSON_NO_IO)

set(bullet_source "${YARD_SOURCES}/bullet-3.24/src")
add_library(bullet STATIC EXCLUDE_FROM_ALL
  "${bullet_source}/btLinearMathAll.cpp"
  "${bullet_source}/btBulletCollisionAll.cpp"
  "${bullet_source}/btBulletDynamicsAll.cpp")
target_include_directories(bullet SYSTEM PUBLIC "${bullet_source}")
target_compile_options(bullet
  PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/src/core/portable_libm.h"
  PRIVATE -w)
target_link_libraries(bullet PUBLIC core)

set(box2d_source "${YARD_SOURCES}/box2d-2.4.1")
file(GLOB box2d_files "${box2d_source}/src/collision/*.cpp" "${box2d_source}/src/common/*.cpp"
     "${box2d_source}/src/dynamics/*.cpp")
add_library(box2d STATIC EXCLUDE_FROM_ALL ${box2d_files})
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(box2d SYSTEM PUBLIC "${box2d_source}/include" PRIVATE "${box2d_source}/src")
target_compile_options(box2d
  PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/src/core/portable_libm.h"
  PRIVATE -w)
target_link_libraries(box2d PUBLIC core)
