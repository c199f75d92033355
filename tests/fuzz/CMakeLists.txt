# Each source here becomes the target fuzz-NAME, linked with the layers that it includes. Without
# libFuzzer it is only compiled, so that it cannot rot.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CHAMPION_SANITIZERS MATCHES "address")
    set(has_libfuzzer TRUE)
    foreach(parser base archive notation game pgn uci coach lessons path puzzles book online catalogue insights repertoire)
        target_compile_options(${parser} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endif()

file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${fuzz_sources})
    cmake_path(GET source STEM name)
    file(STRINGS ${source} layers REGEX "^#include \"[a-z]+/[a-z0-9]+/")
    list(TRANSFORM layers REPLACE "^#include \"[a-z]+/([a-z0-9]+)/.*" "\\1")
    if(has_libfuzzer)
        add_executable(fuzz-${name} ${source})
        target_compile_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz-${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

        # libFuzzer writes what it finds to the first folder, and only reads the second.
        set(corpus ${PROJECT_BINARY_DIR}/corpus/${name})
        file(MAKE_DIRECTORY ${corpus})
        # A file from `zstd --long=31` has libzstd reserve 2 GB, of which it touches only what it fills.
        add_test(NAME fuzz-${name} COMMAND fuzz-${name} -seed=1 -runs=5000 -max_len=1024
            -malloc_limit_mb=2100 ${corpus} ${PROJECT_SOURCE_DIR}/tests/cases/pgn)
        set_tests_properties(fuzz-${name} PROPERTIES LABELS fuzz TIMEOUT 300)
    else()
        add_library(fuzz-${name} OBJECT ${source})
    endif()
    target_link_libraries(fuzz-${name} PRIVATE ${layers})
endforeach()

configure_file(${PROJECT_SOURCE_DIR}/content/guide/01-laws/07-the-pawn.md
    ${PROJECT_BINARY_DIR}/corpus/lesson/lesson COPYONLY)

configure_file(${PROJECT_SOURCE_DIR}/content/path/1-the-pieces/01-rook.md
    ${PROJECT_BINARY_DIR}/corpus/path/unit COPYONLY)

foreach(name archive.pgn.gz packed-but-named.pgn)
    configure_file(../cases/files/${name} ${PROJECT_BINARY_DIR}/corpus/archive/${name} COPYONLY)
endforeach()

file(STRINGS ${PROJECT_SOURCE_DIR}/content/puzzles/puzzles.csv first_puzzles LIMIT_COUNT 4)
list(JOIN first_puzzles "\n" first_puzzles)
file(WRITE ${PROJECT_BINARY_DIR}/corpus/puzzle_file/puzzles "${first_puzzles}")

# Chance would not find the protocol's words, so its fuzzers start from a real conversation.
foreach(name uci_commands engine_output)
    configure_file(conversation.txt ${PROJECT_BINARY_DIR}/corpus/${name}/conversation COPYONLY)
endforeach()
