# Compiles content/translations/*.ts into the place where the window looks for them, and collects
# the strings that there are to translate.

set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
set(translations share/champion-chess/translations)
if(WIN32)
    set(qt_programs ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
    set(translations share/translations)
endif()
find_program(LUPDATE lupdate PATHS ${qt_programs} NO_DEFAULT_PATH REQUIRED)
find_program(LRELEASE lrelease PATHS ${qt_programs} NO_DEFAULT_PATH REQUIRED)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${translations})
set(collect ${LUPDATE} -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}/src
    -tr-function-alias QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=plural_phrase
    ${PROJECT_SOURCE_DIR}/src -ts)

# Sets `compiled` to the file that it makes.
function(champion_compile_translation source)
    cmake_path(GET source STEM name)
    set(compiled ${PROJECT_BINARY_DIR}/${translations}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source}
        COMMAND ${LRELEASE} -silent ${source} -qm ${compiled})
    return(PROPAGATE compiled)
endfunction()

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/translations/*.ts)
foreach(language ${languages})
    champion_compile_translation(${language})
    list(APPEND shipped ${compiled})
endforeach()
add_custom_target(translations DEPENDS ${shipped})
add_dependencies(champion-chess translations)
install(FILES ${shipped} DESTINATION ${translations})

# A new translation begins as a copy of this file.
set(template ${PROJECT_BINARY_DIR}/template.ts)
file(GLOB_RECURSE worded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h)
add_custom_command(OUTPUT ${template} DEPENDS ${worded}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${template}
    COMMAND ${collect} ${template})
add_custom_target(update-translations DEPENDS ${template}
    COMMAND "$<$<BOOL:${languages}>:${collect};${languages}>" COMMAND_EXPAND_LISTS)

if(CHAMPION_TOOLS)
    set(pseudo ${PROJECT_BINARY_DIR}/champion-chess_pseudo.ts)
    add_custom_command(OUTPUT ${pseudo} DEPENDS ${template} champion-pseudo
        COMMAND champion-pseudo ${template} ${pseudo})
    champion_compile_translation(${pseudo})
    add_custom_target(pseudo-language ALL DEPENDS ${compiled})
endif()
