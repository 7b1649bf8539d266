yard_layer(palette palette USES geometry)
yard_layer(maps town/maps USES geometry link palette play SMALL)
yard_layer(town_models town/models USES maps palette scene SMALL)
yard_layer(hotrod hotrod/parts USES assembly)
yard_layer(hotrod_models hotrod/models USES hotrod palette scene)

if(EMSCRIPTEN)
  # The map builder runs these after every edit.
  set_source_files_properties(town/maps/checks.cpp town/maps/overlaps.cpp town/maps/road_network.cpp
                              PROPERTIES COMPILE_OPTIONS -O2)
  yard_bindings(link_reader town/bindings/link_reader.cpp USES maps)
  yard_module(link_writer town/bindings/link_writer.cpp USES maps SMALL_MALLOC)
endif()
