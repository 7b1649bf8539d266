yard_layer(rc_sim sim USES physics play)
yard_layer(rc_track track USES rc_sim link hotrod)
yard_layer(rc_rivals rivals USES rc_track)
yard_layer(rc_venues venues USES rc_track SMALL)
yard_layer(rc_town town USES rc_sim maps SMALL)
yard_layer(rc_net net USES rc_sim net SMALL)
yard_layer(rc_view view USES rc_sim town_models SMALL)
yard_layer(rc_track_view track_view USES rc_venues rc_view SMALL)
yard_layer(rc_toy_town toy_town USES rc_town rc_view SMALL)

if(EMSCRIPTEN)
  # In the folder's unity file, its small functions would be inlined at hundreds of calls.
  set_source_files_properties(view/shop/decal_painter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_source_files_properties(sim/chase_camera.cpp sim/racing_line.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  # These run a few times in a frame at most.
  set_source_files_properties(sim/session.cpp sim/local_session.cpp sim/seats.cpp sim/controller_registry.cpp
                              sim/records.cpp sim/runs.cpp sim/standings.cpp sim/pitch/pitch.cpp
                              PROPERTIES COMPILE_OPTIONS -Oz)
  yard_bindings(rc_saves bindings/saves.cpp USES rc_sim)
  yard_bindings(rc_play_bindings bindings/play/*.cpp WITH stage_bindings USES rc_view render)
  yard_bindings(rc_online_bindings bindings/online/*.cpp WITH rc_play_bindings USES rc_net rc_view)
  yard_module(rc bindings/shop/*.cpp WITH rc_online_bindings USES rc_view)
  yard_module(town_party bindings/town_party/*.cpp WITH rc_online_bindings USES rc_toy_town)
  yard_module(toy_town bindings/toy_town/*.cpp WITH rc_play_bindings link_reader USES rc_toy_town)
else()
  yard_layer(rc_online online USES parties rc_net rc_rivals rc_town rc_venues)
endif()
