# shellcheck shell=bash
# Builds the game and wraps it in each kind of package. Each make_* takes the file to write.

NAME=cancelling-cancer
VERSION=$(sed -n 's/^project(.* VERSION \([0-9.]*\) .*/\1/p' "$ROOT/CMakeLists.txt")
RELEASE=$ROOT/build/release
PACKAGES=$ROOT/build/packages
RELEASE_OPTIONS=(-DBUILD_TESTING=OFF -DWARNINGS_ARE_ERRORS=ON)

# shellcheck source=scripts/release/sources.sh
source "$ROOT/scripts/release/sources.sh"
# shellcheck source=scripts/release/libraries.sh
source "$ROOT/scripts/release/libraries.sh"

# stage BUILD DESTINATION
stage() {
    say "Building the game in ${1#"$ROOT"/}"
    build "$1" --target cancelling-cancer
    rm -rf "$2"
    DESTDIR=$2 cmake --install "$1" --strip
}

# So that the same commit makes the same archives.
stamp_with_commit_time() {
    find "$1" -exec touch --date="@$SOURCE_DATE_EPOCH" {} +
}

# portable_folder SYSTEM
portable_folder() {
    echo "$RELEASE/$1/staged/$NAME-$VERSION"
}

# copy_licences FOLDER
copy_licences() {
    local package
    mkdir "$1"
    for package in "${THESE_PACKAGES[@]}" "${NEXT_PACKAGES[@]}"; do
        cp "$SOURCES/$package/debian/copyright" "$1/$package.txt"
    done
}

# stage_portable SYSTEM
# One folder with the program, its assets, and the licences of everything in them.
stage_portable() {
    local folder linking=-Wl,--gc-sections,--as-needed
    folder=$(portable_folder "$1")
    [ "$1" != windows ] || linking="-Wl,--gc-sections -static -pthread"
    fetch_sources
    build_libraries "$1"
    configure_for "$1" "$ROOT" "$RELEASE/$1/game" "${RELEASE_OPTIONS[@]}" \
        -DINSTALL_LAYOUT=portable -DCMAKE_INSTALL_PREFIX=/ \
        -DCMAKE_EXE_LINKER_FLAGS="$linking"
    stage "$RELEASE/$1/game" "$folder"

    cp "$ROOT/packaging/README.txt" "$folder"
    copy_licences "$folder/licences"
    if [ "$1" = windows ]; then
        cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
    fi
    stamp_with_commit_time "$folder"
}

make_tar() {
    local folder libraries
    folder=$(portable_folder linux)
    stage_portable linux
    libraries=$(objdump -p "$folder/$NAME" | awk '$1 == "NEEDED" && $2 !~ /^(lib[cm]\.|ld-)/')
    [ -z "$libraries" ] || die "The portable program needs more than libc:" "$libraries"
    verify_replays "$folder/$NAME"
    tar --create --sort=name --owner=0 --group=0 --numeric-owner --directory="${folder%/*}" \
        "${folder##*/}" | gzip -9 --no-name >"$1"
}

# zip_folder FOLDER FILE
zip_folder() {
    (cd "${1%/*}" && find "${1##*/}" | sort | zip -9 -X -q "$2" -@)
}

make_zip() {
    stage_portable windows
    zip_folder "$(portable_folder windows)" "$1"
}

make_installer() {
    local folder removals=$RELEASE/windows/removals.nsh
    folder=$(portable_folder windows)
    stage_portable windows
    # $INSTDIR is NSIS's variable.
    # shellcheck disable=SC2016
    find "$folder" -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
        tr / '\134' >"$removals"
    makensis -WX -DVERSION="$VERSION" -DFOLDER="$folder" -DREMOVALS="$removals" -DOUTPUT="$1" \
        "$ROOT/packaging/windows/installer.nsi"
}

# build_for_web TARGET
build_for_web() {
    # Debian keeps the modules that Emscripten's linker needs where another Node would not look.
    local -x NODE_PATH=/usr/share/nodejs
    fetch_sources
    build_libraries web
    configure_for web "$ROOT" "$RELEASE/web/game" "${RELEASE_OPTIONS[@]}"
    say "Building $1 for the web"
    build "$RELEASE/web/game" --target "$1"
}

# The folder is left beside its zip, ready to be served.
make_web() {
    local folder=$PACKAGES/$NAME-web
    build_for_web cancelling-cancer
    python3 -B "$ROOT/scripts/web/make_page.py" "$RELEASE/web/game/$NAME" "$folder"
    cp "$ROOT/packaging/web/README.txt" "$folder"
    copy_licences "$folder/licences"
    cp "$ROOT/LICENSE" "$folder/licences/$NAME.txt"
    cp "$ROOT"/assets/*.txt "$ROOT"/assets/fonts/*.txt "$folder/licences"
    cp /usr/share/doc/emscripten/copyright "$folder/licences/emscripten.txt"
    stamp_with_commit_time "$folder"
    zip_folder "$folder" "$1"
}

# write_deb_documents FOLDER
write_deb_documents() {
    local maintainer
    maintainer=$(sed -n 's/^Maintainer: //p' "$ROOT/packaging/linux/control.in")
    {
        cat "$1/LICENSE.txt"
        printf '\n\nThe Nunito font:\n\n'
        cat "$ROOT/assets/fonts/OFL.txt"
        printf '\n\nThe fallback font:\n\n'
        cat "$ROOT/assets/fonts/Fallback-OFL.txt"
        printf '\n\nThe FluidR3 instruments, heard in the music:\n\n'
        cat "$ROOT/assets/FluidR3-LICENSE.txt"
    } >"$1/copyright"
    rm "$1/LICENSE.txt"
    printf '%s (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$NAME" "$VERSION" \
        "$VERSION" "$maintainer" "$(date -R --date="@$SOURCE_DATE_EPOCH")" |
        gzip -9 --no-name >"$1/changelog.gz"
}

# write_deb_control TREE
write_deb_control() {
    local libraries kilobytes
    # dpkg-shlibdeps runs only where there is a debian/control, though it may be empty.
    mkdir -p "$RELEASE/deb/debian" "$1/DEBIAN"
    touch "$RELEASE/deb/debian/control"
    libraries=$(cd "$RELEASE/deb" && dpkg-shlibdeps -O "$1/usr/bin/$NAME")
    kilobytes=$(du --apparent-size -sk "$1/usr" | cut -f 1)
    sed -e "s/@VERSION@/$VERSION/" \
        -e "s/@KILOBYTES@/$kilobytes/" -e "s/@LIBRARIES@/${libraries#*=}/" \
        "$ROOT/packaging/linux/control.in" >"$1/DEBIAN/control"
    (cd "$1" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$1/DEBIAN/md5sums"
}

# Links Debian's own libraries, so that their security updates reach the game.
make_deb() {
    local tree=$RELEASE/deb/staged
    CFLAGS="-fstack-protector-strong -D_FORTIFY_SOURCE=2 -ffile-prefix-map=$ROOT=." \
        configure "$RELEASE/deb/game" "${RELEASE_OPTIONS[@]}" -DCMAKE_INSTALL_PREFIX=/usr \
        -DCMAKE_EXE_LINKER_FLAGS=-Wl,-z,relro,-z,now
    stage "$RELEASE/deb/game" "$tree"
    desktop-file-validate "$tree"/usr/share/applications/*.desktop
    appstreamcli validate --no-net "$tree"/usr/share/metainfo/*.xml
    verify_replays "$tree/usr/bin/$NAME"
    gzip -9 --no-name "$tree/usr/share/man/man6/$NAME.6"
    write_deb_documents "$tree/usr/share/doc/$NAME"
    install -D --mode=644 "$ROOT/packaging/linux/lintian-overrides" \
        "$tree/usr/share/lintian/overrides/$NAME"
    write_deb_control "$tree"
    stamp_with_commit_time "$tree"
    dpkg-deb --root-owner-group -Zxz --build "$tree" "$1"
    lintian --fail-on error,warning "$1" 2>&1
}

# verify_replays PROGRAM
verify_replays() {
    local replay
    for replay in "$ROOT"/tests/replays/*.replay; do
        "$1" --verify "$replay"
    done
}
