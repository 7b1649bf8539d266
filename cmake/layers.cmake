# Helpers that declare our own targets.

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wimplicit-fallthrough -Wnon-virtual-dtor -Werror
  -Wno-missing-field-initializers) # Definition structs rely on their defaults.

# Most of a file's compile time goes on the standard headers, so each folder's sources are compiled as one. Names that
# are private to a file must therefore differ within its folder. A source with options of its own stays apart.
function(yard_unity_build target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                                             UNITY_BUILD_RELOCATABLE ON)
endfunction()

# yard_layer(NAME FOLDER [USES layer...] [LIBRARIES target...] [SMALL])
# Makes a library of every source under FOLDER. It may include only itself and the layers it uses, directly or through
# one another; a test holds it to that. SMALL is for a layer that mostly calls other code, whose bytes in a download
# matter more than its speed.
function(yard_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer SMALL "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  yard_unity_build(${name})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC header_libraries ${layer_USES} PRIVATE warnings ${layer_LIBRARIES})
  if(layer_SMALL AND EMSCRIPTEN)
    target_compile_options(${name} PRIVATE -Oz)
  endif()

  file(RELATIVE_PATH from_source "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  set_target_properties(${name} PROPERTIES INTERFACE_YARD_FOLDERS "${from_source}" YARD_FOLDERS "${from_source}"
                                           TRANSITIVE_COMPILE_PROPERTIES YARD_FOLDERS)
  add_test(NAME Layers.${name}
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
            "-DVISIBLE=$<TARGET_PROPERTY:${name},YARD_FOLDERS>" -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
endfunction()

# yard_bindings(NAME pattern... [WITH bindings...] [USES layer...])
# Compiles Embind entry points, once for any number of modules.
function(yard_bindings name)
  cmake_parse_arguments(PARSE_ARGV 1 bindings "" "" "WITH;USES")
  if(bindings_UNPARSED_ARGUMENTS)
    file(GLOB sources CONFIGURE_DEPENDS ${bindings_UNPARSED_ARGUMENTS})
    add_library(${name}_objects OBJECT ${sources})
    yard_unity_build(${name}_objects)
    target_link_libraries(${name}_objects PRIVATE warnings ${bindings_USES})
    target_compile_definitions(${name}_objects PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0) # They need RTTI.
    target_compile_options(${name}_objects PRIVATE -Oz)
    set(objects $<TARGET_OBJECTS:${name}_objects>)
  endif()
  # A module's types need only the entry points, and not what they call.
  add_library(${name}_entry_points INTERFACE)
  target_sources(${name}_entry_points INTERFACE ${objects})
  list(TRANSFORM bindings_WITH APPEND _entry_points OUTPUT_VARIABLE more_entry_points)
  target_link_libraries(${name}_entry_points INTERFACE ${more_entry_points})
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE ${name}_entry_points ${bindings_WITH} ${bindings_USES})
endfunction()

# Every module that the site has, and the TypeScript declarations of all.
add_custom_target(modules)
add_custom_target(types)

# yard_module(NAME [pattern...] [WITH bindings...] [USES layer...] [TYPES_FROM layer] [NOT_SHIPPED] [SMALL_MALLOC])
# The target NAME makes NAME.js and NAME.wasm, and NAME_types makes NAME.d.ts beside them. TYPES_FROM is a
# layer that the entry points call as they declare themselves. SMALL_MALLOC saves 2 kB in a module that runs no
# simulation.
function(yard_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "NOT_SHIPPED;SMALL_MALLOC" TYPES_FROM "")
  yard_bindings(${name}_module ${module_UNPARSED_ARGUMENTS})
  foreach(target ${name} ${name}_types)
    add_executable(${target})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PRIVATE embind)
    target_link_options(${target} PRIVATE
      --no-entry -fno-rtti -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
      -sINCOMING_MODULE_JS_API=instantiateWasm -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sTEXTDECODER=2
      -sSTACK_SIZE=1MB -sINITIAL_MEMORY=24MB -sALLOW_MEMORY_GROWTH
      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
      -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0)
  endforeach()

  target_link_libraries(${name} PRIVATE ${name}_module)
  if(module_SMALL_MALLOC)
    target_link_options(${name} PRIVATE -sMALLOC=emmalloc)
  endif()
  if(NOT module_NOT_SHIPPED)
    add_dependencies(modules ${name})
  endif()

  target_link_libraries(${name}_types PRIVATE ${name}_module_entry_points ${module_TYPES_FROM})
  # STRICT exports no views of the heap, so Emscripten need not start tsc to declare them. It then needs ASSERTIONS.
  target_link_options(${name}_types PRIVATE "SHELL:--emit-tsd ../bin/${name}.d.ts" -O1 -sSTRICT -sASSERTIONS
                      -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -Wl,--unresolved-symbols=ignore-all)
  set_target_properties(${name}_types PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/types")
  add_dependencies(types ${name}_types)
endfunction()
