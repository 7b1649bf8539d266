yard_layer(core core SMALL)
yard_layer(play play USES core SMALL)
yard_layer(net net USES play SMALL)
yard_layer(link link USES core SMALL)
yard_layer(editor editor USES core SMALL)
yard_layer(geometry geometry USES core)
yard_layer(physics physics USES core LIBRARIES bullet)
yard_layer(scene scene USES geometry SMALL)
yard_layer(frame frame USES scene LIBRARIES meshoptimizer SMALL)
yard_layer(model_files gltf USES geometry LIBRARIES cgltf meshoptimizer SMALL)
yard_layer(draco_decoder draco USES model_files LIBRARIES draco_library)
if(NOT EMSCRIPTEN)
  yard_layer(picture_check picture_check USES model_files LIBRARIES stb_image)
endif()
yard_layer(assembly assembly USES geometry)
yard_layer(exhibit exhibit USES scene SMALL)
yard_layer(studio studio USES exhibit editor model_files LIBRARIES zlib)

if(EMSCRIPTEN)
  set(shader_header "${PROJECT_BINARY_DIR}/generated/render/shaders.h")
  file(GLOB shader_sources CONFIGURE_DEPENDS render/shaders/*)
  add_custom_command(OUTPUT "${shader_header}" DEPENDS ${shader_sources} "${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/render/shaders" "-DOUTPUT=${shader_header}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake")
  add_custom_target(shaders DEPENDS "${shader_header}")
  yard_layer(render render USES frame SMALL)
  add_dependencies(render shaders)
  target_include_directories(render SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
  yard_bindings(race_bindings bindings/race_bindings.cpp USES net scene)
  yard_bindings(stage_bindings bindings/stage_bindings.cpp USES render)
  yard_bindings(file_material_bindings bindings/file_material_bindings.cpp USES render model_files)

  # Only link-time optimisation can drop the virtual functions that nothing calls, which are half of Bullet.
  foreach(library bullet physics)
    target_compile_options(${library} PRIVATE
      -msimd128 -flto -fvisibility=hidden -fwhole-program-vtables -fvirtual-function-elimination)
  endforeach()
  target_compile_options(physics PRIVATE -O2)
  set_source_files_properties(physics/world.cpp physics/ray_cast.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # One visits every node in view in every frame, and the other every corner of every model before the first.
  set_source_files_properties(frame/draw_list.cpp geometry/mesh.cpp
                              PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")
  # These loop over whatever moves or falls in every frame, over the lights, or over the triangles of every model.
  set_source_files_properties(frame/scene_index.cpp frame/light_grid.cpp frame/lod.cpp scene/precipitation.cpp
                              scene/picking.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # It scans every triangle of an exhibit whenever a part is picked.
  set_source_files_properties(exhibit/silhouette.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Every simulation's step calls these.
  set_source_files_properties(core/maths.cpp core/portable.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # The map builder calls it after every edit.
  set_source_files_properties(geometry/footprint.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
