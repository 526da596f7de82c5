# shellcheck shell=bash
# Builds the libraries that the portable programs carry inside them, with only the file formats
# that the game reads. SYSTEM is linux, windows or web.

# prefix_for SYSTEM
prefix_for() {
    echo "$RELEASE/$1/prefix"
}

# configure_for SYSTEM SOURCE FOLDER [CMake options]
# Configures a project against the system's static libraries.
configure_for() {
    local system=$1 source=$2 folder=$3 prefix
    local flags="-ffunction-sections -fdata-sections -ffile-prefix-map=$ROOT=."
    shift 3
    prefix=$(prefix_for "$system")
    if [ "$system" = windows ]; then
        set -- -DCMAKE_TOOLCHAIN_FILE="$ROOT/cmake/mingw-w64.cmake" "$@"
    elif [ "$system" = web ]; then
        # HarfBuzz would ask for threads, and a page has none.
        flags+=" -DHB_NO_MT"
        set -- -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
            -DCMAKE_FIND_ROOT_PATH="$prefix" -DSDL2_DIR="$prefix/lib/cmake/SDL2" "$@"
    fi
    [ "$system" = linux ] || local -x PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig CFLAGS=$flags CXXFLAGS=$flags \
        cmake -S "$source" -B "$folder" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_PREFIX_PATH="$prefix" "$@"
}

# library SYSTEM PACKAGE [CMake options]
# Does nothing if the library is there already, built with the same options. Its warnings are not
# the game's, so they go to the log.
library() {
    local system=$1 package=$2 folder=$RELEASE/$1/$2 recipe=$ROOT/scripts/release/$2
    [ -d "$recipe" ] || recipe=$SOURCES/$package
    shift 2
    [ "$(cat "$folder/options" 2>/dev/null)" != "$*" ] || return 0
    say "Building $package for $system"
    rm -rf "$folder"
    configure_for "$system" "$recipe" "$folder" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$(prefix_for "$system")" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON "$@" 2>&1
    build "$folder" 2>&1
    cmake --install "$folder"
    echo "$*" >"$folder/options"
}

# describe_module SYSTEM MODULE PACKAGE REQUIREMENTS
# For a library whose static build installs no pkg-config file.
describe_module() {
    local prefix version
    prefix=$(prefix_for "$1")
    version=$(dpkg-parsechangelog --file "$SOURCES/$3/debian/changelog" --show-field Version)
    printf '%s\n' "Name: $2" "Description: $2" "Version: ${version%%[+-]*}" "Requires: $4" \
        "Libs: -L\"$prefix/lib\" -l${2#lib}" "Cflags: -I\"$prefix/include\"" \
        >"$prefix/lib/pkgconfig/$2.pc"
}

# build_libraries SYSTEM
build_libraries() {
    local threads=()
    [ "$1" != web ] || threads=(-DSDL_PTHREADS=OFF)
    # SDL opens X11, Wayland, OpenGL and the sound servers as it runs, so it links none of them.
    library "$1" libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_STATIC_PIC=ON \
        -DSDL_{TEST,VULKAN,SNDIO,JACK,NAS,ESD,ARTS,OSS,LIBSAMPLERATE,RPATH}=OFF "${threads[@]}"
    library "$1" libsdl2-image -DSDL2IMAGE_BACKEND_STB=ON \
        -DSDL2IMAGE_{SAMPLES,VENDORED,JPG_SAVE,BMP,GIF,LBM,PCX,PNM,QOI,SVG,TGA,XCF,XPM,XV}=OFF
    library "$1" libsdl2-mixer -DSDL2MIXER_VORBIS=STB \
        -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF
    library "$1" freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    # Without HarfBuzz the font's kerning is lost, and text would be laid out differently.
    library "$1" harfbuzz -DCMAKE_BUILD_TYPE=MinSizeRel -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
    library "$1" libsdl2-ttf -DSDL2TTF_HARFBUZZ=ON -DSDL2TTF_{SAMPLES,VENDORED}=OFF
    library "$1" cjson -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS,PUBLIC_SYMBOLS}=OFF
    library "$1" libunibreak -DSOURCE="$SOURCES/libunibreak"
    describe_module "$1" libunibreak libunibreak ""
    describe_module "$1" SDL2_image libsdl2-image sdl2
    describe_module "$1" SDL2_mixer libsdl2-mixer sdl2
    describe_module "$1" SDL2_ttf libsdl2-ttf "sdl2 harfbuzz freetype2"
}
