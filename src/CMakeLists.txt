yard_layer(core core)
