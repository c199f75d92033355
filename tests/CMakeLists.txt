find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

champion_layer(support USES rules LIBRARIES GTest::gmock rapidcheck)
target_compile_definitions(support PRIVATE
    CHAMPION_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases"
    CHAMPION_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# champion_tests(FOLDER [WINDOW] [USES library...])
#
# Makes the program FOLDER-tests, whose tests carry the label FOLDER. With WINDOW they run inside a
# QApplication, and need a display.
function(champion_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "WINDOW" "" "USES")
    if(tests_WINDOW)
        set(main window_support)
    else()
        set(main GTest::gtest_main)
    endif()
    champion_program(${folder}-tests ${folder} ${tests_USES} support ${main})
    target_compile_options(${folder}-tests PRIVATE $<$<CONFIG:Release,Checked>:-O0>)
    set_target_properties(${folder}-tests PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gtest_discover_tests(${folder}-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${folder} TIMEOUT 300)
endfunction()

include(records.cmake OPTIONAL)
include(engines.cmake OPTIONAL)
champion_tests(shapes USES shapes)

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(window_support USES support LIBRARIES Qt6::Widgets)
champion_tests(view WINDOW USES view2d view3d)
champion_tests(view2d WINDOW USES view2d)
champion_tests(view3d WINDOW USES view3d)
