champion_program(champion-bake bake shapes)

if(CHAMPION_TESTS)
    champion_layer(training USES engine HIDES nlohmann_json::nlohmann_json)
    champion_program(champion-selfplay selfplay training arena CLI11::CLI11)
    champion_program(champion-rescore rescore training CLI11::CLI11)
    champion_program(champion-tune tune training CLI11::CLI11)
    champion_program(champion-train train training CLI11::CLI11)
    champion_program(champion-proofread proofread path arena CLI11::CLI11)
    champion_program(champion-imitate imitate engine arena play CLI11::CLI11)
    champion_program(champion-mine mine engine puzzles CLI11::CLI11)
    champion_embed(champion-mine difficulty_weights ${PROJECT_SOURCE_DIR}/content/puzzles/difficulty.weights)
    champion_program(champion-peers peers engine library CLI11::CLI11)
    champion_program(champion-million million pgn os CLI11::CLI11)
    if(CHAMPION_WINDOW)
        champion_program(champion-pseudo pseudo Qt6::Core)
    endif()
    add_dependencies(champion-proofread champion-engine)
    foreach(tool training champion-imitate champion-peers)
        target_include_directories(${tool} PUBLIC common)
    endforeach()

    if(CHAMPION_SANITIZERS) # No test runs them there.
        set_target_properties(champion-bake champion-selfplay champion-rescore champion-tune
            champion-train champion-proofread champion-imitate champion-mine champion-million champion-peers PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()

    # These never ship, so they may be built for this processor alone.
    foreach(tool training champion-imitate champion-mine)
        target_compile_options(${tool} PRIVATE $<$<CONFIG:Release>:-O3 -march=native -ffast-math>)
    endforeach()
endif()
