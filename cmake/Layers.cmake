# champion_layer(NAME [QT] [USES layer...] [LIBRARIES library...])
#
# Makes a static library of the sources in the folder NAME. The folder is reached only through a
# link of its own in the build tree, so including a layer that USES does not lead to fails to compile.
function(champion_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "QT" "" "USES;LIBRARIES")
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})

    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES})
    if(layer_QT)
        # Qt 6.4's moc cannot parse <concepts>, so it is told that it already has.
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    endif()
endfunction()

# champion_program(NAME FOLDER library...)
#
# Makes a program of the sources in FOLDER.
function(champion_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
