yard_layer(park_sim sim USES maps physics)
yard_layer(park_solver solver USES park_sim)
yard_layer(park_view view USES park_sim town_models net SMALL)
yard_layer(park_editor editor USES editor park_sim)
yard_layer(park_editor_view editor_view USES park_editor park_view)

if(EMSCRIPTEN)
  # The solver's inner loops are waited for, and their bytes are not. So are the checks that follow every edit.
  target_compile_options(park_solver PRIVATE -O2)
  set_source_files_properties(sim/clearance_grid.cpp PROPERTIES COMPILE_OPTIONS -O2)
  target_compile_options(park_editor PRIVATE -O2)

  yard_bindings(park_campaign_bindings bindings/play/campaign_bindings.cpp USES park_sim)
  yard_bindings(park_saves bindings/saves.cpp WITH park_campaign_bindings USES park_sim)
  yard_module(park bindings/play/course_bindings.cpp bindings/play/drive_bindings.cpp
              WITH park_campaign_bindings link_reader race_bindings stage_bindings USES park_view render)
  yard_module(builder bindings/editor/*.cpp WITH stage_bindings USES park_editor_view render TYPES_FROM park_editor)
  yard_module(solver bindings/solver/*.cpp USES park_solver)
else()
  yard_layer(park_online online USES parties park_solver)
endif()
