# champion_embed(TARGET NAME FILE)
#
# Builds FILE into TARGET, aligned to 64 bytes, behind this function:
#     namespace champion::embedded { std::span<const std::byte> NAME(); }
function(champion_embed target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    if(WIN32) # Its assembler has no stack of sections.
        set(enter ".section .rdata")
        set(leave ".text")
    else()
        set(enter ".pushsection .rodata")
        set(leave ".popsection")
    endif()
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [=[
#include <cstddef>
#include <span>

asm("@enter@\n"
    ".balign 64\n"
    "@name@_begin: .incbin \"@file@\"\n"
    "@name@_end:\n"
    "@leave@\n");
extern "C" const std::byte @name@_begin[], @name@_end[];

namespace champion::embedded {
std::span<const std::byte> @name@() {
    return {+@name@_begin, +@name@_end};
}
}
]=])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES
        OBJECT_DEPENDS ${file} SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOGEN ON)
endfunction()

# champion_embed_folder(TARGET NAME FOLDER)
#
# The same for the Markdown files under FOLDER, as Bind.cmake joins them.
function(champion_embed_folder target name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.md)
    set(bound ${CMAKE_CURRENT_BINARY_DIR}/${name}.bound)
    add_custom_command(OUTPUT ${bound} DEPENDS ${files} COMMENT "Binding ${name}"
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${bound}
            -P ${PROJECT_SOURCE_DIR}/cmake/Bind.cmake)
    champion_embed(${target} ${name} ${bound})
endfunction()
