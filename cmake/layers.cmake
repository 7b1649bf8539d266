# Helpers that declare our own targets.

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wimplicit-fallthrough -Wnon-virtual-dtor -Werror
  -Wno-missing-field-initializers) # Definition structs rely on their defaults.

# yard_layer(NAME FOLDER [USES layer...] [LIBRARIES target...])
# Makes a library of every source under src/FOLDER. It may include only itself and the layers it uses,
# directly or through one another; a test holds it to that.
function(yard_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC header_libraries ${layer_USES} PRIVATE warnings ${layer_LIBRARIES})

  set(visible "${folder}")
  foreach(used IN LISTS layer_USES)
    get_target_property(inherited ${used} YARD_VISIBLE_FOLDERS)
    list(APPEND visible ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${name} PROPERTIES YARD_VISIBLE_FOLDERS "${visible}")
  add_test(NAME Layers.${name}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src/${folder}" "-DVISIBLE=${visible}"
            -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
endfunction()

# yard_module(NAME SOURCES pattern... USES layer...)
# Makes NAME.js, NAME.wasm and NAME.d.ts from Embind entry points.
function(yard_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES")
  file(GLOB sources CONFIGURE_DEPENDS ${module_SOURCES})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE warnings embind ${module_USES})
  target_link_options(${name} PRIVATE
    --no-entry "SHELL:--emit-tsd ${name}.d.ts"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sTEXTDECODER=2
    -sSTACK_SIZE=1MB -sINITIAL_MEMORY=24MB -sALLOW_MEMORY_GROWTH
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0)
endfunction()
