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
include(shapes/layer.cmake OPTIONAL)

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
include(view2d/layer.cmake OPTIONAL)
include(view3d/layer.cmake OPTIONAL)
