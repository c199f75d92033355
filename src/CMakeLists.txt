# The layers, from the bottom up. docs/architecture.md says what each is for.

set(content ${PROJECT_SOURCE_DIR}/content)

champion_layer(base LIBRARIES fmt::fmt tl::expected Iconv::Iconv PkgConfig::utf8proc Threads::Threads)
champion_layer(os USES base)
champion_layer(archive USES base LIBRARIES PkgConfig::archive PkgConfig::zstd ZLIB::ZLIB)
champion_layer(usage USES base LIBRARIES CLI11::CLI11)
champion_layer(rules USES base)
champion_layer(notation USES rules)
champion_layer(arbiter USES notation)
champion_layer(game USES arbiter)
champion_layer(pgn USES game archive)
champion_layer(uci USES notation)
champion_layer(endgames USES uci os LIBRARIES PkgConfig::zstd)
champion_layer(openings USES pgn)
champion_layer(guide USES openings endgames board)
champion_layer(engine USES guide LIBRARIES PkgConfig::highway ${FATHOM_LIBRARY})
champion_layer(coach USES openings uci)
champion_layer(arena USES uci pgn os)
champion_layer(board USES rules)
champion_layer(sounds USES base)
champion_layer(play USES coach endgames board sounds)
champion_layer(learn USES play guide)
champion_layer(study USES learn os LIBRARIES PkgConfig::zstd)
champion_layer(shapes USES rules LIBRARIES glm::glm meshoptimizer::meshoptimizer)

target_compile_definitions(shapes PUBLIC GLM_ENABLE_EXPERIMENTAL) # For the headers in glm/gtx.
target_compile_definitions(base PRIVATE CHAMPION_VERSION="${PROJECT_VERSION}")

# The steps of the search and of the reader are spread over files. Each layer is compiled as one
# unit, so that they can be inlined.
set_target_properties(engine pgn PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(engine/evaluation/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(layer rules notation pgn engine endgames)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
champion_embed(engine standard_network ${content}/network/standard.network)
champion_embed(engine standard_instinct ${content}/network/standard.instinct)

champion_embed(study own_puzzles ${content}/puzzles/puzzles.csv)
champion_embed(openings eco_lines ${ECO_PGN})
champion_embed(openings own_opening_lines ${content}/openings/lines.pgn)

file(GLOB_RECURSE guide_files CONFIGURE_DEPENDS ${content}/guide/*.md)
set(bound_guide ${CMAKE_CURRENT_BINARY_DIR}/guide.bound)
add_custom_command(OUTPUT ${bound_guide} DEPENDS ${guide_files} COMMENT "Binding the guide"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${content}/guide -DOUTPUT=${bound_guide}
        -P ${PROJECT_SOURCE_DIR}/cmake/Bind.cmake)
champion_embed(guide bound_guide ${bound_guide})

# The solver makes millions of positions even for a small test.
target_compile_options(endgames PRIVATE $<$<CONFIG:Debug>:-O2>)

# Every build runs this code to bake the pieces, which takes too long without optimisation.
target_compile_options(shapes PRIVATE $<$<CONFIG:Debug>:-O2>)

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(words USES base LIBRARIES Qt6::Core)
champion_layer(view USES board LIBRARIES Qt6::Gui)
champion_layer(view2d USES view LIBRARIES Qt6::Svg)
champion_layer(view3d USES view shapes LIBRARIES Qt6::OpenGL)
champion_layer(print USES game view2d words)
champion_layer(book USES learn view2d words)
champion_layer(manual QT LIBRARIES Qt6::Svg Qt6::Widgets)
champion_layer(platform QT USES study words
    LIBRARIES Qt6::Multimedia Qt6::TextToSpeech nlohmann_json::nlohmann_json)
champion_layer(ui QT USES platform view2d view3d print book manual LIBRARIES Qt6::PrintSupport)

file(GLOB piece_drawings CONFIGURE_DEPENDS ${content}/pieces/*/*.svg)
qt_add_resources(view2d pieces PREFIX / BASE ${content} FILES ${piece_drawings})

file(GLOB manual_files CONFIGURE_DEPENDS ${content}/help/*.md ${content}/icons/*.svg)
qt_add_resources(manual manual_files PREFIX / BASE ${content} FILES ${manual_files})

foreach(name staunton regency modern club wood marble slate)
    set(baked ${CMAKE_CURRENT_BINARY_DIR}/${name}.baked)
    add_custom_command(OUTPUT ${baked} COMMAND champion-bake ${name} ${baked} DEPENDS champion-bake
        COMMENT "Baking ${name}")
    champion_embed(view3d baked_${name} ${baked})
endforeach()
