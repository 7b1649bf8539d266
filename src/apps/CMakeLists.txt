yard_layer(viewer_models viewer/models USES pc_view hotrod_models)

if(EMSCRIPTEN)
  yard_module(exhibit_rules viewer/bindings/rules/*.cpp USES exhibit)
  yard_module(viewer viewer/bindings/view/*.cpp WITH pc_shared_bindings stage_bindings
              USES viewer_models render SMALL_MALLOC)
  yard_module(gltf viewer/bindings/gltf/*.cpp USES model_files)
  list(TRANSFORM YARD_GAMES APPEND _saves OUTPUT_VARIABLE saves_of_games)
  yard_module(saves WITH ${saves_of_games})
  yard_module(gallery gallery/*.cpp USES town_models render NOT_SHIPPED)
  yard_module(track_gallery track_gallery/*.cpp USES rc_track_view rc_rivals render NOT_SHIPPED)
  target_link_options(track_gallery PRIVATE -O1) # Nobody downloads it, so a quick link is worth more than its size.
  target_link_options(track_gallery PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0) # Until all three venues exist.
else()
  foreach(game IN LISTS YARD_GAMES)
    if(TARGET ${game}_online)
      list(APPEND online_layers ${game}_online)
    endif()
  endforeach()
  yard_layer(serve serve USES boards pads ${online_layers})
  add_subdirectory(cli)
endif()
