# What `cmake --install` puts in the folder that becomes the installer and the portable zip. The
# programs are at its top, where people look for them.

set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)
set(made ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${made})

install(TARGETS champion champion-engine champion-chess DESTINATION .)
file(WRITE ${made}/version "${PROJECT_VERSION}")

set(drawing ${PROJECT_SOURCE_DIR}/content/icons/champion-chess.svg)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${made}/icon-${size}.png DEPENDS ${drawing}
        COMMAND rsvg-convert --width ${size} --output ${made}/icon-${size}.png ${drawing})
    list(APPEND icons ${made}/icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${made}/champion-chess.ico DEPENDS ${icons}
    COMMAND icotool --create --output ${made}/champion-chess.ico ${icons})
configure_file(${packaging}/window.rc.in ${made}/window.rc @ONLY)
set_source_files_properties(${made}/window.rc PROPERTIES OBJECT_DEPENDS ${made}/champion-chess.ico)
add_library(window_resources OBJECT ${made}/window.rc)
target_link_libraries(champion-chess PRIVATE window_resources)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::OpenGL Qt6::PrintSupport Qt6::Svg Qt6::Widgets
    RUNTIME DESTINATION .)
set(plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
install(FILES ${plugins}/platforms/qwindows.dll DESTINATION platforms)
install(FILES ${plugins}/imageformats/qjpeg.dll ${plugins}/imageformats/qsvg.dll DESTINATION imageformats)
install(FILES ${plugins}/iconengines/qsvgicon.dll DESTINATION iconengines)
foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${library} DESTINATION .)
endforeach()

find_file(STOCKFISH stockfish.exe PATHS /bin REQUIRED)
install(FILES ${STOCKFISH} DESTINATION .)
install(FILES /usr/share/games/gnuchess/book.bin DESTINATION share)
foreach(face Regular Italic Medium SemiBold Bold BoldItalic)
    install(FILES /usr/share/fonts/opentype/inter/Inter-${face}.otf DESTINATION share/fonts)
endforeach()
foreach(face Sans Serif Serif-Bold)
    install(FILES /usr/share/fonts/truetype/dejavu/DejaVu${face}.ttf DESTINATION share/fonts)
endforeach()

# scripts/windows adds the licences of the libraries that it has built.
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES packaging/copyright DESTINATION licences RENAME champion-chess.txt)
foreach(package fonts-dejavu-core fonts-inter gcc-mingw-w64-base gnuchess-book libz-mingw-w64
        mingw-w64-common pgn-extract)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
