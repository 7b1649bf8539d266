# shellcheck shell=bash
# Installs what a build needs into the user's cache folder, keyed by its pins so that every clone shares it.
# Sourced by ./yard from the root of the checkout.

cache=${TINKERYARD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tinkeryard}
pins_of() { grep -v '^ *#' "$1" | sha256sum | cut -c1-12; }
toolchain=$cache/toolchain-$(pins_of environment.yml)
libraries=$cache/libraries-$(pins_of libraries.yml)
linter=$cache/linter-$(pins_of linter.yml)
services=$cache/services-$(pins_of services.yml)

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() {
    printf 'yard: %s\n' "$*" >&2
    exit 1
}

# conda leaves the packages' licences in its download cache, which may be emptied at any time. Fails if it has been.
keep_licences() {
    local prefix=$1 package
    [ ! -d "$prefix/licences" ] || return 0
    rm -rf "$prefix/licences.partial" && mkdir "$prefix/licences.partial"
    while read -r package; do
        [ -d "$package/info" ] || return 1
        [ ! -d "$package/info/licenses" ] ||
            cp -r "$package/info/licenses" "$prefix/licences.partial/$(basename "${package%-*-*}")"
    done < <(sed -n 's/.*"extracted_package_dir": "\([^"]*\)".*/\1/p' "$prefix"/conda-meta/*.json)
    mv "$prefix/licences.partial" "$prefix/licences"
}

install_environment() {
    local list=$1 prefix=$2
    rm -rf "$prefix"
    micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge --file "$list"
    keep_licences "$prefix"
    touch "$prefix/.complete"
}

is_installed() { [ -e "$1/.complete" ] && keep_licences "$1"; }

install_environments() {
    is_installed "$toolchain" && is_installed "$libraries" && return
    command -v micromamba >/dev/null ||
        fail "micromamba is the one prerequisite, and it is not on PATH.
      Get it from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    if ! is_installed "$toolchain"; then
        say "First run: setting up and building takes about 5 minutes on two cores. Later runs take seconds."
        say "Installing the toolchain (600 MB to download, 3 GB on disk) in $toolchain"
        install_environment environment.yml "$toolchain"
    fi
    if ! is_installed "$libraries"; then
        say "Installing the server's libraries in $libraries"
        install_environment libraries.yml "$libraries"
    fi
}

# Prints the machine's own package sources as source-package lines, so that no mirror is named here.
debian_source_list() {
    # shellcheck disable=SC2016 # apt expands these, not the shell.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        awk -v suite="$(. /etc/os-release && echo "${VERSION_CODENAME:-}")" \
            '$2 == suite { print "deb-src [trusted=yes] " $0 }' | sort -u
}

# Unpacks a Debian source package's upstream archive. Needs no root; the checksum is what is trusted.
fetch_debian_source() (
    package=$1 sha256=$2 destination=$3
    work=$(mktemp -d "$cache/download.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work" && mkdir -p lists/partial cache/archives/partial parts source || exit 1
    debian_source_list >sources.list
    apt=(apt-get -qq "-oDir::Etc::SourceList=$work/sources.list" "-oDir::Etc::SourceParts=$work/parts"
        "-oDir::State::Lists=$work/lists" "-oDir::Cache=$work/cache" "-oAPT::Sandbox::User=$(id -un)")
    # A mirror may lack Debian's own patches, which are not needed.
    "${apt[@]}" update >apt.log 2>&1 && "${apt[@]}" source --download-only "$package" >>apt.log 2>&1 || true
    archive=$(compgen -G "${package}_*.orig.tar.*" | grep -v "\.asc$" || true)
    [ -f "$archive" ] || { cat apt.log >&2 && exit 1; }
    echo "$sha256  $archive" | sha256sum --check --quiet || exit 1
    tar -xf "$archive" -C source --strip-components=1 && mv source "$destination"
)

# Prints a clone's commit or, given patterns, one SHA-256 of the files that match them.
fingerprint_of() (
    clone=$1 patterns=$2
    cd "$clone" || exit 1
    [ -n "$patterns" ] || exec git rev-parse HEAD
    LC_ALL=C
    # shellcheck disable=SC2086 # They are to be expanded.
    sha256sum $patterns | sha256sum | cut -c1-64
)

# Where this system packages another version, the same release comes from its makers. A tag can be moved, so the pin
# is what is trusted.
fetch_tag() {
    local destination=$1 repository=$2 tag=$3 pin=$4 patterns=${5:-} found
    rm -rf "$destination.partial"
    git init --quiet "$destination.partial" &&
        git -C "$destination.partial" fetch --quiet --depth 1 "$repository" "$tag" &&
        git -C "$destination.partial" -c core.autocrlf=false checkout --quiet FETCH_HEAD || return 1
    found=$(fingerprint_of "$destination.partial" "$patterns")
    if [ "$found" != "$pin" ]; then
        rm -rf "$destination.partial"
        fail "$tag of $repository is not the release that was pinned: expected $pin, found $found"
    fi
    mv "$destination.partial" "$destination"
}

# Takes a Debian package's name, version and checksum, and then what fetch_tag takes after its destination.
install_source() {
    local package=$1 version=$2 sha256=$3
    local folder=$cache/sources/$package-$version
    [ -d "$folder" ] && return
    say "Fetching the source of $package $version"
    mkdir -p "$cache/sources"
    fetch_debian_source "$package" "$sha256" "$folder" ||
        fetch_tag "$folder" "${@:4}" ||
        fail "could not fetch $package $version from this system's packages or from its makers"
}

install_sources() {
    install_source bullet 3.24 43c1edae2024ba18bb5d7bfd3bb2394b066a79151a29789504a2d8efcdc333d7 \
        https://github.com/bulletphysics/bullet3 3.24 7dee3436e747958e7088dfdcea0e4ae031ce619e
    install_source box2d 2.4.1 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2 \
        https://github.com/erincatto/box2d v2.4.1 9ebbbcd960ad424e03e5de6e66a40764c16f51bc
    # These are pinned by every file that is compiled, as it is in the Debian archive.
    install_source meshoptimizer 0.18 881ea2cc687f1fef5ce70484e0ca6504e13856dd856677749f3763bc685956d3 \
        https://github.com/zeux/meshoptimizer v0.18 212ce452b4653c7d1bba846edd82613166337544b6d8430f0d24534647d0812a \
        'src/*.cpp src/*.h extern/cgltf.h extern/fast_obj.h gltf/*.cpp gltf/*.h tools/meshloader.cpp'
    install_source qr-code-generator 1.8.0 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 \
        https://github.com/nayuki/QR-Code-generator v1.8.0 cf26528a5f662fbc53e1d47a27582d54739c60afa3eb803bf2d28c9f14b6f39a \
        'cpp/qrcodegen.cpp cpp/qrcodegen.hpp'
    install_source draco 1.5.5 0d4ff5b218a2f9d836c6f44202918402591407b5f59a5103ec288c5600ab087f \
        https://github.com/google/draco 1.5.5 19cf9f704d857331461cc1c2215a2cad5a9d0e35620138f8da9eced1ce7c0085 \
        'src/draco/[acm]*/*.[ch]* src/draco/point_cloud/*.[ch]* src/draco/compression/*/*.[ch]* src/draco/compression/*/*/*.h'
    # It has no releases, so this is the version of stb_image.h, and the tag is a commit.
    install_source libstb 2.27 6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8 \
        https://github.com/nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 \
        d94012c148100269a9cb707013dab0766a5595cb4ab98d92231496b5df1cfca2 stb_image.h
    install_source zlib 1.2.13 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1 \
        https://github.com/madler/zlib v1.2.13 95d27c741e6fd80cf1dade174e2c155f4e4258de9755dc07d914b122a6b178cc \
        'adler32.c crc32.[ch] gzguts.h inffast.[ch] inflate.[ch] inftrees.[ch] inffixed.h zconf.h zlib.h zutil.[ch]'
}

# Takes the folder of a package, and what to call its dependencies.
install_packages() {
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock.json" && return
    say "Installing $2"
    npm ci --prefix "$1" --no-audit --no-fund
    cp "$1/package-lock.json" "$1/node_modules/.installed-lock.json"
}

install_node_modules() { install_packages . "the shell's packages"; }
install_peers() { install_packages bench/peers "the engines that the benchmarks compare with"; }

# Takes a list that only some commands need, its prefix, and what to call it.
install_on_demand() {
    {
        flock 9
        if [ ! -e "$2/.complete" ]; then
            say "Installing $3 in $2"
            install_environment "$1" "$2"
        fi
    } 9>"$cache/lock"
}

install_linter() { install_on_demand linter.yml "$linter" clang-tidy; }
install_services() { install_on_demand services.yml "$services" "PostgreSQL and nginx for the tests"; }

find_chromium() {
    command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Debian's headless shell takes far less work to open a page than the full browser. Ubuntu has no such package.
install_chromium() {
    if [ -z "${CHROMIUM:-}" ] && ! command -v chromium-headless-shell >/dev/null; then
        local package=chromium-headless-shell as_root=()
        grep -qx ID=debian /etc/os-release || package=chromium
        if [ $package != chromium ] || ! find_chromium >/dev/null; then
            say "Installing $package for the browser tests"
            [ "$(id -u)" = 0 ] || as_root=(sudo)
            "${as_root[@]}" apt-get -qq update
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install $package >/dev/null
        fi
    fi
    CHROMIUM=${CHROMIUM:-$(find_chromium)}
    export CHROMIUM
}

# Installs whatever is missing and puts the toolchain on PATH.
set_up() {
    mkdir -p "$cache"
    {
        flock 9 # Two clones may start at once.
        install_environments
        install_sources
    } 9>"$cache/lock"
    export PATH=$toolchain/bin:$PATH
    export TINKERYARD_TOOLCHAIN=$toolchain TINKERYARD_LIBRARIES=$libraries TINKERYARD_SERVICES=$services
    export TINKERYARD_SOURCES=$cache/sources TINKERYARD_CACHE=$cache
    export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
    install_node_modules
}
