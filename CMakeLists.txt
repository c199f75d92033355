cmake_minimum_required(VERSION 3.25)
project(ChampionChess VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Chess on a 3D board, against a friend or the computer")

option(CHAMPION_WINDOW "Build the window, which needs Qt" ON)
option(CHAMPION_TESTS "Build the tests and the development tools" ON)
option(CHAMPION_WERROR "Treat compiler warnings as errors" OFF)
set(CHAMPION_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
add_subdirectory(apps)
add_subdirectory(tools)
if(CHAMPION_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
