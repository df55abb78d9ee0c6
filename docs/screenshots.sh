#!/usr/bin/env bash
# Remakes every picture in docs/img from the real window. Needs xvfb, xauth, xdotool, imagemagick, chromium and `npm ci`.
# TAULER_BIN names a folder that already holds the two programs.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${TAULER_BIN:-}" ]; then
    cargo build --release
    export TAULER_BIN=target/release
fi
if [ "${1:-}" != --inside ]; then
    exec xvfb-run --auto-servernum --server-args "-screen 0 1280x800x24" docs/screenshots.sh --inside
fi

export TAULER_BIND=127.0.0.1:4711
data=$(mktemp -d)
app=
trap 'stop; rm -rf "$data"' EXIT

stop() { [ -z "$app" ] || { kill "$app"; wait "$app" || true; app=; }; }
start() {
    stop
    "$TAULER_BIN/tauler" --lang "$lang" --data-dir "$data/$lang" "$@" &
    app=$!
    sleep 3
}
click() { xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.8; }
keep() { convert "$data/$1.png" +dither -colors 200 -strip "PNG8:docs/img/$lang-$1.png"; }
shot() {
    xdotool mousemove 640 2 sleep 1
    import -window root "$data/$1.png" && keep "$1"
}

for lang in ca es; do
    start && shot home
    click 640 690 && click 900 450 && shot studio

    stop && "$TAULER_BIN/tauler-cli" demo --lang "$lang" --data-dir "$data/$lang" --rounds 2 --seed 1 >/dev/null
    start && click 160 690 && click 300 130
    click 160 90 && click 1100 762 && shot export
    click 40 30 && click 50 90 && click 1100 762 && click 1100 762 && shot round
    click 130 762 && click 1100 762 && click 1240 762 && xdotool mousemove 640 2
    node docs/img/pupils.js "http://$TAULER_BIND" "$data/$lang" "$lang" "$data/wall.png" "$data/page.png" && keep wall
    [ "$lang" != ca ] || keep page

    stop && rm -r "${data:?}/$lang" && start docs/img/squares.json && shot squares
done
