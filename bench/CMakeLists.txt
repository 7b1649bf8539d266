if(EMSCRIPTEN)
  yard_module(workloads physics_module.cpp crowded_yard.cpp town_module.cpp town.cpp USES physics town_models render NOT_SHIPPED)
  target_compile_options(workloads_module_objects PRIVATE -Os) # As a game's rules are.
  yard_module(race_workload race_module.cpp USES rc_rivals rc_venues NOT_SHIPPED)
else()
  find_package(benchmark CONFIG REQUIRED)
  add_executable(benchmarks EXCLUDE_FROM_ALL benchmarks.cpp checker.cpp crowded_yard.cpp long_run.cpp solver.cpp town.cpp)
  target_include_directories(benchmarks PRIVATE ../tests/native)
  target_compile_definitions(benchmarks PRIVATE YARD_ROOT="${PROJECT_SOURCE_DIR}" YARD_PROGRAM="$<TARGET_FILE:tinkeryard>")
  target_link_libraries(benchmarks PRIVATE warnings benchmark::benchmark_main cipher park_online park_view frame)
  add_dependencies(benchmarks tinkeryard)

  add_executable(rc_model_players EXCLUDE_FROM_ALL rc_model_players.cpp)
  target_include_directories(rc_model_players PRIVATE ../tests/native)
  target_link_libraries(rc_model_players PRIVATE warnings rc_sim)

  add_executable(rc_tracks EXCLUDE_FROM_ALL rc_tracks.cpp)
  target_include_directories(rc_tracks PRIVATE ../tests/native)
  target_link_libraries(rc_tracks PRIVATE warnings rc_rivals rc_venues)

  add_executable(rc_network EXCLUDE_FROM_ALL rc_network.cpp)
  target_include_directories(rc_network PRIVATE ../tests/native)
  target_link_libraries(rc_network PRIVATE warnings rc_online)

  add_executable(rc_track_ticks EXCLUDE_FROM_ALL rc_track_ticks.cpp)
  target_include_directories(rc_track_ticks PRIVATE ../tests/native)
  target_link_libraries(rc_track_ticks PRIVATE warnings rc_online)

  file(GLOB load_sources CONFIGURE_DEPENDS load/*.cpp)
  add_executable(load EXCLUDE_FROM_ALL ${load_sources} long_run.cpp)
  target_include_directories(load PRIVATE . ../tests/native)
  target_compile_definitions(load PRIVATE YARD_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(load PRIVATE warnings auth cursors_sim park_solver parties rc_net crypto test_client)
endif()
