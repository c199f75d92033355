# Code for one kind of system lives in a subfolder "posix" or "windows", and only one of them is built.
if(WIN32)
    set(CHAMPION_SYSTEM windows)
    set(CHAMPION_OTHER_SYSTEM posix)
else()
    set(CHAMPION_SYSTEM posix)
    set(CHAMPION_OTHER_SYSTEM windows)
endif()

# champion_check_uses(LAYER GROUP library...)
#
# Refuses the uses that docs/architecture.md rules out, so that nobody adds one by editing a list.
function(champion_check_uses layer group)
    foreach(used ${ARGN})
        set(used_group "")
        if(TARGET ${used} AND NOT used MATCHES "::")
            get_target_property(used_group ${used} CHAMPION_GROUP)
        endif()
        if(group MATCHES "^(core|chess|engines|teaching|activities|storage)$"
                AND (used MATCHES "^Qt6::" OR used_group MATCHES "^(graphics|desktop)$"))
            message(FATAL_ERROR "${layer} may not use ${used}: Qt is only for graphics and desktop.")
        endif()
        if(group STREQUAL "activities" AND (used STREQUAL "os" OR used_group STREQUAL "storage"
                OR (used_group STREQUAL "activities" AND NOT used STREQUAL "common")))
            message(FATAL_ERROR "${layer} may not use ${used}: an activity asks for things by effects.")
        endif()
    endforeach()
endfunction()

# champion_layer(PATH [NAME name] [QT] [USES layer...] [HIDES layer...] [LIBRARIES library...])
#
# Makes a static library of the sources in the folder PATH, named after the last part of that. The
# folder is reached only through a link of its own in the build tree, so including a layer that USES
# does not lead to fails to compile. A layer that it HIDES is not passed on to its own users.
function(champion_layer path)
    cmake_parse_arguments(PARSE_ARGV 1 layer "QT" "NAME" "USES;HIDES;LIBRARIES")
    cmake_path(GET path FILENAME name)
    if(layer_NAME)
        set(name ${layer_NAME})
    endif()
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/${path}/${CHAMPION_OTHER_SYSTEM}/[^/]*$")
    add_library(${name} STATIC ${sources})

    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET path PARENT_PATH group)
    file(MAKE_DIRECTORY ${root}/${group})
    file(CREATE_LINK ${folder} ${root}/${path} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES} PRIVATE ${layer_HIDES})
    set_target_properties(${name} PROPERTIES CHAMPION_GROUP "${group}")
    champion_check_uses(${name} "${group}" ${layer_USES} ${layer_HIDES} ${layer_LIBRARIES})
    if(layer_QT)
        # Qt 6.4's moc cannot parse <concepts>, so it is told that it already has.
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    endif()
endfunction()

# champion_program(NAME FOLDER library...)
#
# Makes a program of the sources in FOLDER.
function(champion_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/${CHAMPION_SYSTEM}/*.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN} $<TARGET_NAME_IF_EXISTS:manifest>)
endfunction()
