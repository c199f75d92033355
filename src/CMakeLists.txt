# The layers, from the bottom up. docs/architecture.md says what each is for.

set(content ${PROJECT_SOURCE_DIR}/content)

champion_layer(core/base LIBRARIES fmt::fmt tl::expected Iconv::Iconv PkgConfig::utf8proc Threads::Threads)
champion_layer(core/os USES base)
champion_layer(core/archive USES base LIBRARIES PkgConfig::archive PkgConfig::zstd ZLIB::ZLIB)
champion_layer(core/cli USES base LIBRARIES CLI11::CLI11)

champion_layer(chess/rules USES base)
champion_layer(chess/analysis USES rules)
champion_layer(chess/notation USES rules)
champion_layer(chess/arbiter USES notation)
champion_layer(chess/game USES arbiter)
champion_layer(chess/pgn USES game archive)
champion_layer(chess/openings USES pgn)
champion_layer(chess/book USES rules)
champion_layer(chess/catalogue USES openings)

champion_layer(engines/uci USES analysis notation)
champion_layer(engines/tablebases USES uci HIDES os LIBRARIES PkgConfig::zstd)
champion_layer(engines/evaluation USES rules LIBRARIES PkgConfig::highway)
champion_layer(engines/human USES game HIDES evaluation)
champion_layer(engines/engine USES evaluation human openings os tablebases LIBRARIES ${FATHOM_LIBRARY})
champion_layer(engines/arena USES os pgn uci)

champion_layer(teaching/coach USES human openings uci)
champion_layer(teaching/lessons USES openings tablebases)
champion_layer(teaching/path USES lessons)
champion_layer(teaching/puzzles USES coach)
champion_layer(teaching/insights USES catalogue coach)
champion_layer(teaching/repertoire USES coach pgn)
champion_layer(teaching/schedule USES insights path puzzles repertoire)

champion_layer(activities/common USES lessons puzzles)
champion_layer(activities/play USES common)
champion_layer(activities/editor USES common)
champion_layer(activities/learn USES common path)
champion_layer(activities/train USES common schedule)
champion_layer(activities/analyse USES common schedule)
champion_layer(activities/games USES common catalogue)

champion_layer(storage/sqlite USES os LIBRARIES SQLite::SQLite3)
champion_layer(storage/online USES base LIBRARIES CURL::libcurl nlohmann_json::nlohmann_json)
champion_layer(storage/library USES insights sqlite online LIBRARIES PkgConfig::zstd)
champion_layer(storage/profile USES library os play schedule LIBRARIES nlohmann_json::nlohmann_json)

champion_layer(graphics/shapes USES rules LIBRARIES glm::glm meshoptimizer::meshoptimizer)
champion_layer(desktop/sounds USES common)

target_compile_definitions(shapes PUBLIC GLM_ENABLE_EXPERIMENTAL) # For the headers in glm/gtx.
target_compile_definitions(base PRIVATE CHAMPION_VERSION="${PROJECT_VERSION}")

set(CHAMPION_CONTACT "" CACHE STRING "An email or web address that downloads give in their User-Agent")
target_compile_definitions(online PRIVATE CHAMPION_CONTACT="${CHAMPION_CONTACT}")

# The steps of the search, the reader and the packer are spread over files. Each layer is compiled
# as one unit, so that they can be inlined.
set_target_properties(engine pgn catalogue PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(engines/evaluation/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(layer rules notation pgn catalogue evaluation human engine tablebases)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
champion_embed(evaluation standard_network ${content}/network/standard.network)
champion_embed(engine book_lines ${content}/openings/book.pgn)
champion_embed(human people_weights ${content}/network/people.weights)
champion_embed(human lookahead_network ${content}/network/lookahead.network)

champion_embed(puzzles own_puzzles ${content}/puzzles/puzzles.csv)
champion_embed(openings eco_lines ${ECO_PGN})
champion_embed(openings own_opening_lines ${content}/openings/lines.pgn)

champion_embed_folder(lessons bound_guide ${content}/guide)
champion_embed_folder(path bound_path ${content}/path)

# The solver makes millions of positions even for a small test.
target_compile_options(tablebases PRIVATE $<$<CONFIG:Debug>:-O2>)

# Under the sanitizers, optimising these would take longer than their tests do.
foreach(layer cli arena editor learn train analyse games online profile)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Checked>:-O0>)
endforeach()

# Every build runs this code to bake the pieces, which takes too long without optimisation.
target_compile_options(shapes PRIVATE $<$<CONFIG:Debug>:-O2>)

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(desktop/text USES base HIDES os LIBRARIES Qt6::Core)
champion_layer(graphics/view USES common LIBRARIES Qt6::Gui)
champion_layer(graphics/view2d USES view LIBRARIES Qt6::Svg)
champion_layer(graphics/view3d USES view shapes LIBRARIES Qt6::OpenGL)
champion_layer(desktop/print USES game view2d text)
champion_layer(desktop/pages USES learn view2d print text)
champion_layer(desktop/help NAME help_browser QT LIBRARIES Qt6::Svg Qt6::Widgets)
champion_layer(desktop/services QT USES analyse book games learn profile sounds text train
    LIBRARIES Qt6::Gui ${CHAMPION_AUDIO_LIBRARIES})
champion_layer(desktop/ui QT USES editor services view2d view3d print pages help_browser LIBRARIES Qt6::PrintSupport)

set(CHAMPION_MASTER_BOOK $<IF:$<BOOL:${WIN32}>,book.bin,/usr/share/games/gnuchess/book.bin>
    CACHE STRING "The explorer's Polyglot book. A relative path is among the program's own files.")
target_compile_definitions(services PRIVATE CHAMPION_MASTER_BOOK="${CHAMPION_MASTER_BOOK}")

file(GLOB piece_drawings CONFIGURE_DEPENDS ${content}/pieces/*/*.svg)
qt_add_resources(view2d pieces PREFIX / BASE ${content} FILES ${piece_drawings})

file(GLOB manual_files CONFIGURE_DEPENDS ${content}/help/*.md ${content}/icons/*.svg)
qt_add_resources(help_browser manual_files PREFIX / BASE ${content} FILES ${manual_files})

foreach(name staunton regency modern club wood marble slate)
    set(baked ${CMAKE_CURRENT_BINARY_DIR}/${name}.baked)
    add_custom_command(OUTPUT ${baked} COMMAND $<TARGET_FILE:champion-bake> ${name} ${baked} DEPENDS champion-bake
        COMMENT "Baking ${name}")
    champion_embed(view3d baked_${name} ${baked})
endforeach()
