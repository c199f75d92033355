find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

champion_layer(support USES uci LIBRARIES GTest::gmock rapidcheck)
target_compile_definitions(support PRIVATE
    CHAMPION_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases"
    CHAMPION_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# champion_tests(FOLDER [WINDOW] [KEYBOARD] [USES library...])
#
# Makes the program FOLDER-tests, whose tests carry the label FOLDER. With WINDOW they run inside a
# QApplication, and need a display. With KEYBOARD they need its focus too, and so run one at a time.
function(champion_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "WINDOW;KEYBOARD" "" "USES")
    if(tests_WINDOW)
        set(main window_support)
    else()
        set(main GTest::gtest_main)
    endif()
    champion_program(${folder}-tests ${folder} ${tests_USES} support ${main})
    target_compile_options(${folder}-tests PRIVATE $<$<CONFIG:Release,Checked>:-O0>)
    set_target_properties(${folder}-tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(tests_KEYBOARD)
        set(lock RESOURCE_LOCK keyboard)
    endif()
    gtest_discover_tests(${folder}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${folder} TIMEOUT 300 ${lock})
endfunction()

foreach(layer base os archive rules notation game uci board sounds play shapes training endgames openings
        guide learn study)
    champion_tests(${layer} USES ${layer})
endforeach()
champion_tests(coach USES coach guide)
champion_tests(arbiter USES pgn nlohmann_json::nlohmann_json)
foreach(layer pgn arena)
    champion_tests(${layer} USES ${layer} nlohmann_json::nlohmann_json)
endforeach()
champion_tests(engine USES engine arbiter)
champion_tests(cli USES os nlohmann_json::nlohmann_json)
foreach(tests engine-tests arena-tests cli-tests)
    add_dependencies(${tests} champion champion-engine)
endforeach()
add_subdirectory(fuzz)

# These make every endgame table, which takes far too long under a sanitizer.
if(NOT CHAMPION_SANITIZERS)
    set(tables ${PROJECT_BINARY_DIR}/tables)
    champion_program(slow-tests slow engine support GTest::gtest_main)
    target_compile_definitions(slow-tests PRIVATE CHAMPION_TABLES="${tables}")
    set_target_properties(slow-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME all-tables COMMAND slow-tests)
    add_test(NAME guide-is-right COMMAND champion-proofread --tables ${tables})
    set_tests_properties(all-tables guide-is-right PROPERTIES LABELS slow RESOURCE_LOCK tables TIMEOUT 900)
endif()

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(window_support USES support LIBRARIES Qt6::Test Qt6::Widgets)
foreach(layer view2d view3d manual platform)
    champion_tests(${layer} WINDOW USES ${layer})
endforeach()
champion_tests(view WINDOW USES view2d view3d)
champion_tests(print WINDOW USES print Qt6::PrintSupport)
# Only a private header can tell Qt that a screen reader is listening.
if(NOT TARGET Qt6::GuiPrivate) # From Qt 6.10 it is a package of its own.
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
champion_tests(ui WINDOW KEYBOARD USES ui Qt6::GuiPrivate)
champion_tests(end_to_end WINDOW KEYBOARD USES ui arena)
champion_tests(soak WINDOW KEYBOARD USES ui)
champion_program(soak-victim soak/victim ui Qt6::Test)
target_compile_options(soak-victim PRIVATE -O0)
add_dependencies(soak-tests soak-victim champion-engine)
add_dependencies(ui-tests pseudo-language)
foreach(tests platform-tests ui-tests end_to_end-tests)
    add_dependencies(${tests} champion-engine champion-chess)
endforeach()
