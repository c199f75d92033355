# champion_layer(PATH [NAME name] [QT] [USES layer...] [LIBRARIES library...])
#
# Makes a static library of the sources in the folder PATH, named after the last part of that. The
# folder is reached only through a link of its own in the build tree, so including a layer that USES
# does not lead to fails to compile.
function(champion_layer path)
    cmake_parse_arguments(PARSE_ARGV 1 layer "QT" "NAME" "USES;LIBRARIES")
    cmake_path(GET path FILENAME name)
    if(layer_NAME)
        set(name ${layer_NAME})
    endif()
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})

    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET path PARENT_PATH group)
    file(MAKE_DIRECTORY ${root}/${group})
    file(CREATE_LINK ${folder} ${root}/${path} SYMBOLIC)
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
