# Sourced by scripts/windows: builds the libraries for Windows from Debian's source packages.
# Each is installed in $prefix, and built again only when its version or its recipe changes.
# shellcheck shell=bash disable=SC2154

prefix=$build_cache/windows/prefix
work=$build_cache/windows/work
target=x86_64-w64-mingw32
cross_options=(--toolchain "$root/cmake/Mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
qt_host_options=(-DQT_HOST_PATH=/usr
    -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/cmake")

# apt gets a source list and a state of its own, so that the machine stays as it is.
apt_state=$build_cache/windows/apt
apt_options=(-qq -o Dir::Etc::SourceList="$apt_state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$apt_state/lists" -o Dir::Cache="$apt_state" -o APT::Sandbox::User="$(id -un)")

# build_libraries SOURCE...
build_libraries() {
    local source
    mkdir -p "$apt_state/lists/partial" "$prefix"/{bin,include,lib,licences,built}
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' | sort -u >"$apt_state/sources.list"
    apt-get "${apt_options[@]}" update
    for source in "$@"; do
        build_library "$source"
    done
}

# build_library SOURCE: runs build_SOURCE in the unpacked source package, and keeps its licence.
build_library() {
    local name=$1 stamp=$prefix/built/$1 log=$build_cache/windows/$1.log wanted
    wanted=$(apt-get "${apt_options[@]}" source --only-source --print-uris "$name" && declare -f "build_$name")
    if [[ -f $stamp && $(<"$stamp") == "$wanted" ]]; then
        return
    fi
    echo "Building $name for Windows. If that fails, see $log." >&2
    rm -rf "${work:?}/$name"
    mkdir -p "$work/$name"
    (
        cd "$work/$name"
        apt-get "${apt_options[@]}" source --only-source "$name"
        cd ./*/
        export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
        cp debian/copyright "$prefix/licences/$name.txt"
        "build_$name"
    ) >"$log" 2>&1
    rm -rf "${work:?}/$name"
    echo "$wanted" >"$stamp"
}

# with_cmake FOLDER OPTION...
with_cmake() {
    cmake -G Ninja -S "$1" -B cross "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build cross --parallel "$(nproc)" --target install
}

# with_cc NAME FILE-OR-OPTION...: makes libNAME.a of a few files of C.
with_cc() {
    "$target-gcc-posix" -O2 -DNDEBUG -c "${@:2}"
    "$target-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

build_qt6-base() {
    # Debian removes SQLite and Wintab from the source. We use none of the rest.
    with_cmake . "${qt_host_options[@]}" -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON \
        -DCMAKE_CXX_FLAGS=-w -DINPUT_opengl=dynamic -DFEATURE_{sql,tabletevent}=OFF \
        -DFEATURE_{concurrent,dbus,direct2d1_1,network,pkg_config,testlib,vulkan,xml,zstd}=OFF
}

build_qt6-svg() {
    with_cmake . "${qt_host_options[@]}" -DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_FLAGS=-w
}

build_tl-expected() { with_cmake . -DEXPECTED_BUILD_{TESTS,PACKAGE}=OFF; }
build_cli11() { with_cmake . -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF; }
build_nlohmann-json3() { with_cmake . -DJSON_BuildTests=OFF; }
build_fmtlib() { with_cmake . -DFMT_{TEST,DOC}=OFF; }
build_utf8proc() { with_cmake .; }
build_meshoptimizer() { with_cmake .; }
build_highway() { with_cmake . -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF; }
build_libzstd() { with_cmake build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF; }
build_xz-utils() { with_cmake . -DXZ_{NLS,DOC}=OFF -DXZ_TOOL_{XZ,XZDEC,LZMADEC,LZMAINFO}=OFF; }

build_glm() {
    cp -r glm "$prefix/include"
    echo 'add_library(glm::glm INTERFACE IMPORTED)' |
        install -D -m 644 /dev/stdin "$prefix/lib/cmake/glm/glmConfig.cmake"
}

build_bzip2() {
    with_cc bz2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    cp bzlib.h "$prefix/include"
}

build_libarchive() {
    with_cmake . -DENABLE_{ACL,CAT,CNG,CPIO,ICONV,OPENSSL,TAR,TEST,UNZIP,WERROR,XATTR}=OFF
}

build_fathom() {
    with_cc fathom -std=gnu11 src/tbprobe.c -I src
    cp src/{tbprobe,tbconfig}.h "$prefix/include"
}

build_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    with_cc sqlite3 sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_curl() {
    with_cmake . -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON -DBUILD_{CURL_EXE,EXAMPLES,LIBCURL_DOCS,MISC_DOCS}=OFF \
        -DCURL_{BROTLI,ZSTD,USE_LIBPSL,USE_LIBSSH2}=OFF -DUSE_{LIBIDN2,NGHTTP2}=OFF -DENABLE_CURL_MANUAL=OFF
}

# Only for win-iconv, a file in the public domain that Debian has in no other package.
build_glib2.0() {
    with_cc iconv glib/win_iconv.c
    cp "$root/packaging/windows/iconv.h" "$prefix/include"
}

build_stockfish() {
    make -C src -j "$(nproc)" build ARCH=x86-64-sse41-popcnt COMP=mingw CXX="$target-g++-posix"
    "$target-strip" -o "$prefix/bin/stockfish.exe" src/stockfish.exe
}

build_googletest() { with_cmake .; }
build_rapidcheck() { with_cmake . -DRC_INSTALL_ALL_EXTRAS=ON; }

build_cpp-httplib() {
    cp httplib.h "$prefix/include"
    printf 'Name: cpp-httplib\nDescription:\nVersion:\nLibs: -lws2_32\n' >"$prefix/lib/pkgconfig/cpp-httplib.pc"
}

# In the order in which they need each other.
shipped_libraries=(qt6-base qt6-svg tl-expected cli11 nlohmann-json3 fmtlib utf8proc meshoptimizer glm
    highway libzstd xz-utils bzip2 libarchive fathom sqlite3 curl glib2.0 stockfish)
test_libraries=(googletest rapidcheck cpp-httplib)
