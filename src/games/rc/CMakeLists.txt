yard_layer(rc_sim sim USES physics play)
yard_layer(rc_track track USES rc_sim link hotrod)
yard_layer(rc_rivals rivals USES rc_track)
yard_layer(rc_venues venues USES rc_track SMALL)
yard_layer(rc_town town USES rc_sim maps SMALL)
yard_layer(rc_net net USES rc_sim net SMALL)
yard_layer(rc_view view USES rc_sim town_models SMALL)
yard_layer(rc_track_view track_view USES rc_venues rc_view SMALL)
yard_layer(rc_career career USES rc_rivals SMALL)
yard_layer(rc_racing racing USES rc_rivals rc_view SMALL)
yard_layer(rc_editor editor USES editor rc_rivals scene SMALL)
yard_layer(rc_editor_view editor_view USES rc_editor rc_track_view SMALL)
yard_layer(rc_toy_town toy_town USES rc_town rc_view SMALL)

if(EMSCRIPTEN)
  # In the folder's unity file, its small functions would be inlined at hundreds of calls.
  set_source_files_properties(view/shop/decal_painter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_source_files_properties(sim/chase_camera.cpp sim/racing_line.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  # These run a few times in a frame at most.
  set_source_files_properties(sim/session.cpp sim/local_session.cpp sim/seats.cpp sim/controller_registry.cpp
                              sim/records.cpp sim/runs.cpp sim/standings.cpp sim/pitch/pitch.cpp
                              PROPERTIES COMPILE_OPTIONS -Oz)
  # These run once for a venue, or for a file.
  set_source_files_properties(sim/shop/fixtures.cpp sim/shop/layout.cpp sim/shop/props.cpp sim/shop/shop_builder.cpp
                              sim/shop/toy_track.cpp track/track_limits.cpp track/track_link.cpp track/track_reader.cpp
                              PROPERTIES COMPILE_OPTIONS -Oz)
  yard_bindings(rc_career_saves bindings/career_saves.cpp USES rc_career)
  yard_bindings(rc_saves bindings/saves.cpp WITH rc_career_saves USES rc_sim)
  yard_bindings(rc_play_bindings bindings/play/*.cpp WITH stage_bindings USES rc_view render)
  yard_bindings(rc_online_bindings bindings/online/*.cpp WITH rc_play_bindings USES rc_net rc_view)
  yard_module(rc bindings/shop/*.cpp WITH rc_online_bindings USES rc_view)
  yard_module(town_party bindings/town_party/*.cpp WITH rc_online_bindings USES rc_toy_town)
  yard_module(toy_town bindings/toy_town/*.cpp WITH rc_play_bindings link_reader USES rc_toy_town)
  yard_bindings(rc_track_bindings bindings/tracks/*.cpp WITH rc_play_bindings USES rc_career rc_racing)
  yard_bindings(rc_solo_bindings bindings/track_solo/*.cpp WITH rc_track_bindings rc_career_saves
                USES maps rc_career rc_racing rc_track_view)
  yard_bindings(rc_party_bindings bindings/track_party/*.cpp WITH rc_track_bindings rc_online_bindings
                USES rc_net rc_racing rc_track_view)
  foreach(venue shop kitchen garden)
    yard_bindings(rc_${venue}_art bindings/venues/${venue}.cpp USES rc_track_view)
    yard_module(rc_${venue} WITH rc_${venue}_art rc_solo_bindings)
    yard_module(rc_${venue}_party WITH rc_${venue}_art rc_party_bindings)
  endforeach()
  # These are nearest to the limit on a download, and a second round of the linker's optimiser makes them smaller.
  foreach(module toy_town town_party rc_shop_party)
    target_link_options(${module} PRIVATE -sBINARYEN_EXTRA_PASSES=-Os)
  endforeach()
  yard_module(track_check bindings/track_check.cpp USES rc_career rc_venues)
  yard_module(track_editor bindings/editor/*.cpp WITH rc_play_bindings USES rc_editor_view render TYPES_FROM rc_editor)
else()
  yard_layer(rc_online online USES parties rc_net rc_rivals rc_town rc_venues)
endif()
