#!/bin/bash
# Builds static Windows libraries from Debian's source packages, into FOLDER/prefix.
# One that is built already, by the same recipe, is left alone. Usage: libraries.sh FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
work=$PWD prefix=$PWD/prefix host=x86_64-w64-mingw32
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
jobs=$(getconf _NPROCESSORS_ONLN)
mkdir -p "$prefix"/{include,lib/pkgconfig,licences} apt/lists/partial
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# apt, with lists of its own that name the sources of the machine's own repositories.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" \
        -o APT::Sandbox::User=root "$@"
}

find_sources() {
    [ -z "${sources_found:-}" ] || return 0
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u >apt/sources.list
    own_apt update
    sources_found=yes
}

# Not every mirror carries the sources of updates, or each package's own patches.
unpack() {
    own_apt source "$1" || own_apt source "$1/$codename" ||
        { own_apt source --tar-only "$1/$codename" && tar -xf ./*.orig.tar.*; }
}

# describe NAME VERSION LIBS: writes the pkg-config file of a library that has none of its own.
describe() {
    printf 'libdir=%s\nName: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' \
        "$prefix/lib" "$1" "$1" "$2" "$prefix/include ${4:-}" "$prefix/lib" "$3" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# compile NAME FLAGS-AND-FILES...: builds libNAME.a.
compile() {
    local name=$1
    shift
    $host-gcc -O2 -I"$prefix/include" -c "$@"
    $host-ar rcs "$prefix/lib/lib$name.a" ./*.o
}

configure() {
    ./configure --host=$host --prefix="$prefix" --disable-shared "$@"
    make -j"$jobs" install
}

version() {
    dpkg-parsechangelog -S Version | sed 's/^[0-9]*://; s/[^0-9.].*//; s/\.$//'
}

build_zlib() {
    compile z adler32.c crc32.c deflate.c inf*.c trees.c zutil.c
    cp zlib.h zconf.h "$prefix/include"
    describe zlib "$(version)" -lz
}

build_minizip() {
    compile minizip ioapi.c unzip.c
    install -D -t "$prefix/include/minizip" ioapi.h unzip.h
    describe minizip "$(version)" '-lminizip -lz' "-I$prefix/include/minizip"
}

build_libcsv() {
    compile csv libcsv.c
    cp csv.h "$prefix/include"
}

build_qr-code-generator() {
    compile qrcodegen c/qrcodegen.c
    cp c/qrcodegen.h "$prefix/include"
    describe qrcodegen 1.8 -lqrcodegen
    mkdir -p debian
    sed '/\*\//q' c/qrcodegen.h >debian/copyright
}

build_md4c() {
    compile md4c src/md4c.c
    cp src/md4c.h "$prefix/include"
    describe md4c "${PWD##*-}" -lmd4c
    mkdir -p debian
    [ -f debian/copyright ] || cp LICENSE.md debian/copyright
}

build_libyaml() {
    local major minor patch
    IFS=. read -r major minor patch <<<"$(version)"
    compile yaml -Iinclude -DYAML_DECLARE_STATIC -DYAML_VERSION_STRING="\"$(version)\"" \
        -DYAML_VERSION_{"MAJOR=$major","MINOR=$minor","PATCH=$patch"} src/*.c
    cp include/yaml.h "$prefix/include"
    describe yaml-0.1 "$(version)" -lyaml -DYAML_DECLARE_STATIC
}

build_jansson() {
    autoreconf -i
    configure
}

build_pcre2() {
    autoreconf -i
    configure CPPFLAGS=-DPCRE2_STATIC
}

build_libmicrohttpd() {
    autoreconf -i
    configure --disable-https --disable-doc --disable-examples --disable-curl
}

build_sqlite3() {
    sh ./configure
    make sqlite3.c
    compile sqlite3 -DSQLITE_ENABLE_SESSION -DSQLITE_ENABLE_PREUPDATE_HOOK \
        -DSQLITE_ENABLE_MATH_FUNCTIONS sqlite3.c
    cp sqlite3.h "$prefix/include"
    describe sqlite3 "$(version)" -lsqlite3
}

# Only libglib is built, which uses no libffi, though GLib's setup asks for it. muster is not
# translated, so a stand-in takes the place of libintl.
build_glib2.0() {
    cp "$here/libintl.h" "$prefix/include"
    compile intl "$here/libintl.c"
    describe libffi 3.4 ''
    meson setup cross --cross-file "$work/cross.ini" --buildtype release --default-library static \
        --wrap-mode nodownload -Dtests=false -Dnls=disabled -Dglib_debug=disabled
    ninja -C cross glib/libglib-2.0.a
    install -D -t "$prefix/include/glib" glib/*.h cross/glib/glibconfig.h
    install -D -t "$prefix/include/glib/deprecated" glib/deprecated/*.h
    mv "$prefix"/include/glib/{glib,glibconfig}.h "$prefix/include"
    cp cross/glib/libglib-2.0.a "$prefix/lib"
    describe glib-2.0 "$(version)" \
        '-lglib-2.0 -lintl -lpcre2-8 -lws2_32 -lwinmm -lole32 -lshlwapi -luuid'
}

cat >cross.ini <<END
[binaries]
c = '$host-gcc'
cpp = '$host-g++'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'

[properties]
pkg_config_libdir = '$PKG_CONFIG_LIBDIR'

[built-in options]
c_args = ['-I$prefix/include', '-DPCRE2_STATIC']
c_link_args = ['-L$prefix/lib', '-static']
cpp_args = ['-I$prefix/include']
cpp_link_args = ['-L$prefix/lib', '-static']

[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END

# All that decides how a package is built.
recipe() {
    declare -f describe compile configure "build_$1"
    cat cross.ini
    [ "$1" != glib2.0 ] || cat "$here"/libintl.*
}

for package in zlib minizip libcsv qr-code-generator jansson pcre2 glib2.0 sqlite3 libmicrohttpd \
    md4c libyaml; do
    recipe "$package" | cmp -s - "$package.recipe" && continue
    echo "Building $package for Windows; the log is $work/$package.log."
    find_sources
    rm -rf source
    mkdir source
    (
        cd source
        unpack "$package"
        cd ./*/
        "build_$package"
        cp debian/copyright "$prefix/licences/$package.txt"
    ) >"$package.log" 2>&1
    recipe "$package" >"$package.recipe"
done
rm -rf source
