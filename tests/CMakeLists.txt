find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

champion_layer(support USES uci LIBRARIES GTest::gmock rapidcheck)
target_compile_definitions(support PRIVATE
    CHAMPION_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases"
    CHAMPION_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    CHAMPION_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")

# champion_tests(PATH [WINDOW] [KEYBOARD] [USES library...])
#
# Makes a program of the tests in the folder PATH. The last part of that is their label, and with
# "-tests" the program's name. With WINDOW they run inside a QApplication, and need a display. With
# KEYBOARD they need its focus too, and so run one at a time.
function(champion_tests path)
    cmake_path(GET path FILENAME folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "WINDOW;KEYBOARD" "" "USES")
    if(tests_WINDOW)
        set(main window_support)
    else()
        set(main GTest::gtest_main)
    endif()
    champion_program(${folder}-tests ${path} ${tests_USES} support ${main})
    target_compile_options(${folder}-tests PRIVATE $<$<CONFIG:Release,Checked>:-O0>
        $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>) # With nothing inlined there are too many sections.
    set_target_properties(${folder}-tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(tests_KEYBOARD)
        set(lock RESOURCE_LOCK keyboard)
    endif()
    gtest_discover_tests(${folder}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${folder} TIMEOUT 300 ${lock})
endfunction()

foreach(path core/base core/os core/archive chess/rules chess/notation chess/game engines/human engines/uci activities/common desktop/sounds activities/play graphics/shapes chess/openings teaching/lessons teaching/path teaching/insights teaching/repertoire teaching/schedule activities/editor activities/train activities/analyse activities/games storage/profile)
    cmake_path(GET path FILENAME layer)
    champion_tests(${path} USES ${layer})
endforeach()
champion_program(scripted-child core/os/child)
add_dependencies(os-tests scripted-child)
champion_tests(engines/tablebases USES tablebases os)
champion_tests(activities/learn USES learn os)
champion_tests(teaching/coach USES coach lessons)
champion_tests(chess/arbiter USES pgn nlohmann_json::nlohmann_json)
champion_tests(chess/pgn USES pgn nlohmann_json::nlohmann_json)
champion_tests(engines/arena USES arena)
champion_program(scripted-engine engines/arena/scripted)
add_dependencies(arena-tests scripted-engine)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
champion_tests(storage/online USES online pgn PkgConfig::httplib)
champion_tests(chess/catalogue USES catalogue)
champion_tests(storage/library USES library PkgConfig::httplib)
champion_tests(chess/book USES book os)
champion_tests(engines/engine USES engine arbiter)
champion_tests(apps/champion USES os nlohmann_json::nlohmann_json PkgConfig::httplib)
foreach(tests engine-tests champion-tests)
    add_dependencies(${tests} champion champion-engine)
endforeach()

if(NOT CHAMPION_TOOLS) # The rest do not run under Wine.
    return()
endif()

champion_tests(tools/training USES training)
add_subdirectory(fuzz)

# champion_refuses(LAYER HEADER): the compiler must not find HEADER from within LAYER.
function(champion_refuses layer header)
    add_test(NAME "Layers.${layer}_cannot_include_${header}" COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_CXX_COMPILER} "-I$<JOIN:$<TARGET_PROPERTY:${layer},INCLUDE_DIRECTORIES>,;-I>"
            -std=c++20 -M -include ${header} -x c++ /dev/null)
    set_tests_properties("Layers.${layer}_cannot_include_${header}" PROPERTIES LABELS layers
        PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
endfunction()

champion_refuses(learn activities/play/match.h)
champion_refuses(train activities/analyse/events.h)
foreach(activity common play editor learn train analyse games)
    champion_refuses(${activity} core/os/files.h)
endforeach()
champion_refuses(engine teaching/lessons/guide.h)
champion_refuses(profile QString)

# These make every endgame table, which takes far too long under a sanitizer.
if(NOT CHAMPION_SANITIZERS)
    set(tables ${PROJECT_BINARY_DIR}/tables)
    champion_program(slow-tests slow engine learn support GTest::gtest_main)
    target_compile_definitions(slow-tests PRIVATE CHAMPION_TABLES="${tables}")
    set_target_properties(slow-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME all-tables COMMAND slow-tests)
    set(proofread champion-proofread --second-engine stockfish --tables ${tables})
    add_test(NAME guide-is-right COMMAND ${proofread} --nodes 100000)
    add_test(NAME path-is-right COMMAND ${proofread} --path --nodes 30000)
    set_tests_properties(all-tables guide-is-right path-is-right PROPERTIES LABELS slow RESOURCE_LOCK tables TIMEOUT 900)
endif()

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(window_support USES support LIBRARIES Qt6::Test Qt6::Widgets)
foreach(path graphics/view2d graphics/view3d desktop/services)
    cmake_path(GET path FILENAME layer)
    champion_tests(${path} WINDOW USES ${layer})
endforeach()
champion_tests(desktop/help WINDOW KEYBOARD USES help_browser)
champion_tests(graphics/view WINDOW USES view2d view3d)
champion_tests(desktop/print WINDOW USES print Qt6::PrintSupport)
# Only a private header can tell Qt that a screen reader is listening.
if(NOT TARGET Qt6::GuiPrivate) # From Qt 6.10 it is a package of its own.
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
champion_tests(desktop/ui WINDOW KEYBOARD USES ui Qt6::GuiPrivate PkgConfig::httplib)
champion_tests(end_to_end WINDOW KEYBOARD USES ui arena)
champion_tests(soak WINDOW KEYBOARD USES ui PkgConfig::httplib)
champion_program(soak-victim soak/victim ui Qt6::Test)
target_compile_options(soak-victim PRIVATE -O0)
add_dependencies(soak-tests soak-victim champion-engine)
add_dependencies(ui-tests pseudo-language)
foreach(tests services-tests ui-tests end_to_end-tests)
    add_dependencies(${tests} champion-engine champion-chess)
endforeach()
