# Every outside library. scripts/packages.sh names the Debian package of each.

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_library(FATHOM_LIBRARY fathom REQUIRED)
find_file(ECO_PGN eco.pgn PATHS /usr/share /usr/local/share PATH_SUFFIXES pgn-extract REQUIRED)

if(CHAMPION_WINDOW)
    find_package(Qt6 6.4 REQUIRED
        COMPONENTS Gui Multimedia OpenGL PrintSupport Svg Test TextToSpeech Widgets)
endif()
