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
  PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/src/physics/bullet_maths.h"
  PRIVATE -w)
target_link_libraries(bullet PUBLIC core)
