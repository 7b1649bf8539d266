yard_layer(core core)
yard_layer(geometry geometry USES core)
yard_layer(scene scene USES geometry)
yard_layer(physics physics USES core LIBRARIES bullet)
yard_layer(maps maps USES geometry)
yard_layer(models models USES maps scene)
yard_layer(park_sim games/park/sim USES maps physics)
yard_layer(park_solver games/park/solver USES park_sim)
yard_layer(park_view games/park/view USES park_sim models)
yard_layer(park_builder games/park/builder USES park_sim)
yard_layer(park_builder_view games/park/builder_view USES park_builder park_view)

if(EMSCRIPTEN)
  set(shader_header "${PROJECT_BINARY_DIR}/generated/render/shaders.h")
  file(GLOB shader_sources CONFIGURE_DEPENDS render/shaders/*)
  add_custom_command(OUTPUT "${shader_header}" DEPENDS ${shader_sources} ../cmake/embed_shaders.cmake
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/render/shaders" "-DOUTPUT=${shader_header}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake")
  add_custom_target(shaders DEPENDS "${shader_header}")
  yard_layer(render render USES scene)
  add_dependencies(render shaders)
  target_include_directories(render SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")

  yard_module(park SOURCES browser/park/*.cpp browser/shared/*.cpp USES park_view render)
  yard_module(builder SOURCES browser/park_builder/*.cpp browser/shared/*.cpp USES park_builder_view render)
  yard_module(solver SOURCES browser/park_solver/*.cpp USES park_solver)
  # The solver's inner loops are waited for, and their bytes are not.
  target_compile_options(park_solver PRIVATE -O2)
  set_source_files_properties(games/park/sim/surroundings.cpp PROPERTIES COMPILE_OPTIONS -O2)
  # So are the checks that follow every edit in the builder.
  target_compile_options(park_builder PRIVATE -O2)
  set_source_files_properties(maps/checks.cpp maps/road_network.cpp geometry/footprint.cpp
                              PROPERTIES COMPILE_OPTIONS -O2)
  yard_module(gallery SOURCES browser/gallery.cpp USES models render)
else()
  add_subdirectory(server)
  add_subdirectory(cli)
endif()
