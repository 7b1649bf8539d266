yard_layer(pc_sim sim USES assembly play)
yard_layer(pc_view view USES pc_sim exhibit)

if(EMSCRIPTEN)
  yard_bindings(pc_saves bindings/saves.cpp USES pc_sim)
  yard_bindings(pc_shared_bindings bindings/shared/*.cpp USES pc_sim)
  yard_module(pc bindings/rules/*.cpp WITH pc_shared_bindings USES pc_sim SMALL_MALLOC)
endif()
