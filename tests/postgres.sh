#!/usr/bin/env bash
# A throwaway PostgreSQL for tests, on a Unix socket of its own. Once it is up, prints a URL that lacks only the name
# of a database. Then obeys each line of its input (stop, crash, start, freeze, thaw) and echoes it when done.
# At the end of its input, and so however its caller ends, it removes all that it made.
set -euo pipefail
prefix=${TINKERYARD_SERVICES:?run this through ./yard}
# Not under TMPDIR: a socket's path must be short, and another user may have to reach it.
folder=$(mktemp -d /tmp/yard-pg.XXXXXX)
cd "$folder"
as_owner=()
password=Test-only-secret

control() { "${as_owner[@]}" "$prefix/bin/pg_ctl" --pgdata data --log log --silent "$@" </dev/null >&2; }

# Each of the server's children leads a process group of its own.
signal_all() {
    local server
    server=$(head -n 1 data/postmaster.pid)
    kill "-$1" "$server"
    # shellcheck disable=SC2046 # One word for each child, any of which may just have ended.
    kill "-$1" $(grep -ls "^PPid:[[:space:]]*$server$" /proc/[0-9]*/status | cut -d / -f 3) 2>/dev/null || true
}

clean_up() {
    if [ -e data/postmaster.pid ]; then signal_all CONT && control stop --mode immediate || true; fi
    rm -rf "$folder"
}
trap clean_up EXIT
trap exit HUP INT PIPE TERM

echo "$password" >password
if [ "$(id -u)" = 0 ]; then
    # PostgreSQL refuses to run as root, and other users may not be able to read root's cache. So they get a copy.
    mkdir -m 755 bin lib share
    mapfile -t libraries < <(ldd "$prefix"/bin/{initdb,postgres} | grep -o "$prefix/.*\.so[.0-9]*" | xargs -d '\n' basename -a | sort -u)
    cp "$prefix"/bin/{initdb,pg_ctl,postgres} bin
    cp "${libraries[@]/#/$prefix/lib/}" "$prefix"/lib/{dict_snowball,plpgsql}.so lib
    cp -r "$prefix"/share/{*.bki,*.sample,*.sql,sql_features.txt,extension,timezonesets,tsearch_data} share
    # The programs have their prefix built in. Slashes pad the new one to the same length.
    padded=$folder$(printf '%*s' $(($(printf %s "$prefix" | wc -c) - ${#folder})) '' | tr ' ' /)
    LC_ALL=C sed -i "s|$prefix|$padded|g" bin/*
    chown -R nobody: "$folder"
    prefix=$folder
    as_owner=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi

# Its locale sorts unlike bytes do, as most real databases' does.
"${as_owner[@]}" env TZ=GMT "$prefix/bin/initdb" data --username tinkeryard --pwfile password --auth scram-sha-256 \
    --encoding UTF8 --locale C --locale-provider icu --icu-locale en --no-sync --set fsync=off --set listen_addresses= \
    --set "unix_socket_directories=$folder" --set port=5432 --set shared_buffers=16MB --set max_connections=200 \
    --set dynamic_shared_memory_type=mmap --set scram_iterations=1 </dev/null >/dev/null
control start
echo "postgresql://tinkeryard:$password@${folder//\//%2F}:5432/"

while read -r order; do
    case $order in
    start) control start ;;
    stop) control stop --mode fast ;;
    crash) control stop --mode immediate ;;
    freeze) signal_all STOP ;;
    thaw) signal_all CONT ;;
    *) exit 2 ;;
    esac
    echo "$order"
done
