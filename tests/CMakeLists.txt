find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# The server's tests, which are the ones that ThreadSanitizer runs.
add_custom_target(threaded_tests)

# yard_tests(NAME FOLDER layer...) makes the program NAME_tests of every source in native/FOLDER.
function(yard_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS "native/${folder}/*.cpp")
  add_executable(${name}_tests ${sources})
  yard_unity_build(${name}_tests)
  target_include_directories(${name}_tests PRIVATE native)
  target_compile_definitions(${name}_tests PRIVATE YARD_ROOT="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_tests PRIVATE -O0 -Wno-deprecated-declarations) # RapidCheck uses some.
  target_link_libraries(${name}_tests PRIVATE warnings GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
  set(label single)
  if(folder MATCHES "^(server/|apps/serve)")
    set(label threaded)
    add_dependencies(threaded_tests ${name}_tests)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-Postgres*"
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${label})
endfunction()

foreach(layer core play net link editor geometry scene frame assembly exhibit studio)
  yard_tests(${layer} engine/${layer} ${layer})
endforeach()
target_link_libraries(studio_tests PRIVATE zlib)
yard_tests(bindings engine/bindings core)
yard_tests(gltf engine/gltf model_files draco_decoder picture_check)
yard_tests(physics engine/physics physics bullet_world)
yard_tests(maps kits/town/maps maps)
yard_tests(town_models kits/town/models town_models)
yard_tests(park games/park park_view park_solver frame)
yard_tests(builder games/park/editor park_editor_view frame)
yard_tests(rod games/rod rod_view rod_online frame)
yard_tests(pc games/pc pc_view pc_online frame)
yard_tests(pc_career games/pc/career pc_career_rules)
yard_tests(rc games/rc rc_toy_town frame)
yard_tests(rc_track games/rc/track rc_rivals rc_venues)
yard_tests(rc_track_view games/rc/track_view rc_track_view rc_rivals frame)
yard_tests(rc_racing games/rc/racing rc_career rc_racing)
yard_tests(rc_editor games/rc/editor rc_editor_view)
yard_tests(rc_online games/rc/online rc_online)
yard_tests(cursors games/cursors cursors_practice cursors_online)

add_library(test_client STATIC native/support/client.cpp)
target_include_directories(test_client PRIVATE native)
target_link_libraries(test_client PRIVATE warnings GTest::gtest http)
yard_tests(server_common server/common server_common)
yard_tests(cipher server/cipher cipher sodium)
yard_tests(http server/http http test_client)
yard_tests(storage server/storage storage)
# The tests named Postgres... run as one, so that they share one server.
add_test(NAME Postgres COMMAND storage_tests "--gtest_filter=Postgres*")
set_tests_properties(Postgres PROPERTIES LABELS threaded)
yard_tests(auth server/auth auth)
yard_tests(rooms server/rooms rooms)
yard_tests(pads server/pads pads)
yard_tests(parties server/parties parties)
yard_tests(checker server/checker park_online rc_online rod_online)
yard_tests(serve apps/serve serve test_client)
# They run the program only as the checker, which has one thread, so ThreadSanitizer's build names another's.
if(NOT YARD_PROGRAM)
  set(YARD_PROGRAM "$<TARGET_FILE:tinkeryard>")
  add_dependencies(serve_tests tinkeryard)
endif()
target_compile_definitions(serve_tests PRIVATE YARD_PROGRAM="${YARD_PROGRAM}")

# Only `./yard fixture` builds these.
add_executable(gearbox EXCLUDE_FROM_ALL fixture_source/gearbox.cpp)
target_link_libraries(gearbox PRIVATE warnings model_files)

add_executable(draco_sheets EXCLUDE_FROM_ALL fixture_source/draco_sheets.cpp)
target_include_directories(draco_sheets PRIVATE native)
target_compile_definitions(draco_sheets PRIVATE YARD_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(draco_sheets PRIVATE -O0)
target_link_libraries(draco_sheets PRIVATE warnings model_files draco_encoder)

add_executable(rc_runs EXCLUDE_FROM_ALL fixture_source/rc_runs.cpp)
target_include_directories(rc_runs PRIVATE native)
target_link_libraries(rc_runs PRIVATE warnings rc_sim)

set(simulation core play net geometry bullet physics maps park_sim park_solver assembly hotrod rod_sim pc_sim pc_career_rules rc_sim rc_track rc_rivals rc_venues rc_net rc_town box2d cursors_common cursors_sim)
list(TRANSFORM simulation REPLACE ".+" "$<TARGET_FILE:\\0>")
add_test(NAME Determinism.NoSimulationCallsLibm
  COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARIES=${simulation}"
          -P "${PROJECT_SOURCE_DIR}/cmake/check_portable_maths.cmake")

add_subdirectory(fuzz)
