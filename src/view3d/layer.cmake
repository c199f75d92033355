champion_layer(view3d USES view shapes LIBRARIES Qt6::OpenGL)

set(baked_kit ${CMAKE_CURRENT_BINARY_DIR}/baked.kit)
add_custom_command(OUTPUT ${baked_kit} COMMAND champion-bake ${baked_kit} DEPENDS champion-bake
    COMMENT "Baking the pieces")
champion_embed(view3d baked_kit ${baked_kit})
