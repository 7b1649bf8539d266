yard_layer(rod_sim sim USES hotrod play)
yard_layer(rod_view view USES rod_sim hotrod_models town_models exhibit)

if(EMSCRIPTEN)
  yard_bindings(rod_saves bindings/saves.cpp USES rod_sim)
  yard_module(rod bindings/play/*.cpp WITH stage_bindings USES rod_view render TYPES_FROM rod_sim)
  yard_module(rod_model bindings/model/*.cpp USES rod_view SMALL_MALLOC)
endif()
