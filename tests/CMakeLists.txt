find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# The server's tests, which are the ones that ThreadSanitizer runs.
set(threaded_folders server storage accounts checker hosting)
add_custom_target(threaded_tests)

# yard_tests(FOLDER layer...) makes one test program of every source in tests/native/FOLDER.
function(yard_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "native/${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE native)
  target_compile_definitions(${folder}_tests PRIVATE YARD_ROOT="${PROJECT_SOURCE_DIR}")
  target_compile_options(${folder}_tests PRIVATE -O0 -Wno-deprecated-declarations) # RapidCheck uses some.
  target_link_libraries(${folder}_tests PRIVATE warnings GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
  set(label single)
  if(folder IN_LIST threaded_folders)
    set(label threaded)
    add_dependencies(threaded_tests ${folder}_tests)
  endif()
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-Postgres*"
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${label})
endfunction()

yard_tests(core core)
yard_tests(geometry geometry)
yard_tests(gltf model_files)
yard_tests(scene scene)
yard_tests(physics physics bullet)
yard_tests(maps maps)
yard_tests(models models)
yard_tests(park park_view park_solver)
yard_tests(builder park_builder_view)
yard_tests(assembly assembly)
yard_tests(rod rod_view)
yard_tests(pc pc_view)
yard_tests(rc rc_arena)
yard_tests(cursors cursors_practice)

add_library(test_client STATIC native/support/client.cpp)
target_include_directories(test_client PRIVATE native)
target_link_libraries(test_client PRIVATE warnings GTest::gtest server)
yard_tests(cipher cipher sodium)
yard_tests(server server test_client)
yard_tests(storage storage)
# The tests named Postgres... run as one, so that they share one server.
add_test(NAME Postgres COMMAND storage_tests "--gtest_filter=Postgres*")
set_tests_properties(Postgres PROPERTIES LABELS threaded)
yard_tests(accounts accounts)
yard_tests(checker checker)
yard_tests(hosting hosting test_client)
# They run the program only as the checker, which has one thread, so ThreadSanitizer's build names another's.
if(NOT YARD_PROGRAM)
  set(YARD_PROGRAM "$<TARGET_FILE:tinkeryard>")
  add_dependencies(hosting_tests tinkeryard)
endif()
target_compile_definitions(hosting_tests PRIVATE YARD_PROGRAM="${YARD_PROGRAM}")

# Only `./yard fixture` builds these.
add_executable(gearbox EXCLUDE_FROM_ALL fixture_source/gearbox.cpp)
target_link_libraries(gearbox PRIVATE warnings model_files)

add_executable(rc_runs EXCLUDE_FROM_ALL fixture_source/rc_runs.cpp)
target_include_directories(rc_runs PRIVATE native)
target_link_libraries(rc_runs PRIVATE warnings rc_sim)

set(simulation core geometry bullet physics maps park_sim park_solver assembly hotrod rod_sim pc_sim rc_sim box2d cursors_common cursors_sim)
list(TRANSFORM simulation REPLACE ".+" "$<TARGET_FILE:\\0>")
add_test(NAME Determinism.NoSimulationCallsLibm
  COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DLIBRARIES=${simulation}"
          -P "${PROJECT_SOURCE_DIR}/cmake/check_portable_maths.cmake")

add_subdirectory(fuzz)
