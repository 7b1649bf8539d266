yard_layer(viewer_models viewer/models USES pc_view hotrod_models)

if(EMSCRIPTEN)
  yard_bindings(rules_bindings viewer/bindings/rules/*.cpp USES exhibit)
  yard_bindings(viewer_bindings viewer/bindings/view/*.cpp WITH stage_bindings USES exhibit model_files render)
  yard_module(exhibit_rules WITH rules_bindings)
  yard_module(viewer viewer/bindings/procedural/*.cpp WITH pc_shared_bindings pc_heat_legend viewer_bindings
              USES viewer_models render SMALL_MALLOC)
  yard_bindings(model_bindings viewer/bindings/model/*.cpp USES model_files)
  yard_module(draco viewer/bindings/draco/*.cpp USES draco_decoder SMALL_MALLOC)
  yard_module(model_viewer viewer/bindings/file/*.cpp
              WITH rules_bindings viewer_bindings model_bindings file_material_bindings USES exhibit model_files)
  yard_module(model_writer viewer/bindings/writer/*.cpp USES model_files)
  yard_module(exhibit_studio studio/*.cpp WITH stage_bindings model_bindings file_material_bindings
              USES studio render TYPES_FROM studio)
  list(TRANSFORM YARD_GAMES APPEND _saves OUTPUT_VARIABLE saves_of_games)
  yard_module(saves WITH ${saves_of_games})
  yard_module(gallery gallery/*.cpp USES town_models render NOT_SHIPPED)
  yard_module(track_gallery track_gallery/*.cpp USES rc_track_view rc_rivals render NOT_SHIPPED)
  target_link_options(track_gallery PRIVATE -O1) # Nobody downloads it, so a quick link is worth more than its size.
else()
  foreach(game IN LISTS YARD_GAMES)
    if(TARGET ${game}_online)
      list(APPEND online_layers ${game}_online)
    endif()
  endforeach()
  yard_layer(serve serve USES boards pads studio ${online_layers})
  add_subdirectory(cli)
endif()
