# The layers, from the bottom up. docs/architecture.md says what each is for.

champion_layer(base LIBRARIES fmt::fmt tl::expected)
champion_layer(os USES base LIBRARIES Threads::Threads)
champion_layer(rules USES base)
champion_layer(notation USES rules)
champion_layer(arbiter USES rules)
champion_layer(game USES notation arbiter)
champion_layer(pgn USES game LIBRARIES PkgConfig::zstd)
champion_layer(uci USES notation)
champion_layer(engine USES uci os LIBRARIES PkgConfig::highway ${FATHOM_LIBRARY})
champion_layer(arena USES uci pgn os)
champion_layer(board USES rules)
champion_layer(shapes USES rules LIBRARIES glm::glm meshoptimizer::meshoptimizer)
# Every build runs this code to bake the pieces, which takes too long without optimisation.
target_compile_options(shapes PRIVATE $<$<CONFIG:Debug>:-O2>)


target_compile_definitions(base PRIVATE CHAMPION_VERSION="${PROJECT_VERSION}")

# The search's steps are spread over files, and are compiled as one so that they can be inlined.
set_target_properties(engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(engine/evaluation/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(engine PRIVATE $<$<CONFIG:Release>:-O3>)
champion_embed(engine standard_network ${PROJECT_SOURCE_DIR}/content/network/standard.network)

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(view USES board LIBRARIES Qt6::Gui)
champion_layer(view2d USES view LIBRARIES Qt6::Svg)
file(GLOB piece_drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/pieces/*/*.svg)
qt_add_resources(view2d pieces PREFIX / BASE ${PROJECT_SOURCE_DIR}/content FILES ${piece_drawings})

champion_layer(view3d USES view shapes LIBRARIES Qt6::OpenGL)

set(baked_kit ${CMAKE_CURRENT_BINARY_DIR}/baked.kit)
add_custom_command(OUTPUT ${baked_kit} COMMAND champion-bake ${baked_kit} DEPENDS champion-bake
    COMMENT "Baking the pieces")
champion_embed(view3d baked_kit ${baked_kit})

