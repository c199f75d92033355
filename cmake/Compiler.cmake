# The language, the warnings and the processor that every target is built for.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_CHECKED "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")

add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CHAMPION_WERROR)
    add_compile_options(-Werror)
endif()

# The baseline gives popcnt and SSE4. Wider vectors are chosen at run time, by Highway.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-march=x86-64-v2)
endif()

if(CHAMPION_SANITIZERS)
    add_compile_options(-fsanitize=${CHAMPION_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${CHAMPION_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_program(MOLD mold)
if(WIN32)
    # MinGW's GCC keeps vectors on a stack that it has not aligned for them.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_link_options(LINKER:--stack,8388608) # As much as a thread has on Linux.
    enable_language(RC)
    add_library(manifest OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
else()
    add_link_options(LINKER:--as-needed $<$<BOOL:${MOLD}>:-fuse-ld=mold>)
endif()
