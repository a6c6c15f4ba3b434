# shellcheck shell=bash
# Sourced by each test, whose first argument is the program. Works in a folder of its own.
set -euo pipefail
emberscope=$(readlink -f "$1")
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT
cd "$work"
export HOME=$work XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_STATE_HOME=$work/state
export XDG_CACHE_HOME=$work/cache
export DBUS_SESSION_BUS_ADDRESS=unix:path=$work/bus JACK_DEFAULT_SERVER=emberscope-$$
config=$XDG_CONFIG_HOME/emberscope

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# soon CLAIM COMMAND...: the command succeeds within 20 seconds.
soon() {
  local claim=$1 deadline=$((SECONDS + 20))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "$claim"
    sleep 0.1
  done
}

# holds FILE EXPRESSION: a jq expression is true of a JSON file.
holds() { jq -e "$2" "$1" >/dev/null || fail "$2 is false of $(jq -c . "$1")"; }

# refuses STATUS TEXT ARGUMENT...: the program exits so, with one line that holds the text.
refuses() {
  local status=0 said
  said=$("$emberscope" "${@:3}" 2>&1 >/dev/null) || status=$?
  [[ $status == "$1" && $said == *"$2"* && $said != *$'\n'* ]] || fail "${*:3}: exit $status, said: $said"
}

ff() { ffmpeg -v error -nostdin -y "$@"; }

# Four kicks a second apart, the first at half a second.
make_kicks() { ff -f lavfi -i 'aevalsrc=0.8*sin(2*PI*90*t)*between(mod(t\,1)\,0.5\,0.7):d=4:s=48000' "$@"; }

# start_unseen OPTION...: a live show with no display, which takes commands from `osc`.
start_unseen() {
  port=$((20000 + $$ % 10000))
  SDL_VIDEODRIVER=dummy "$emberscope" --stats stats.json --size 160x90 --osc "$port" "$@" >said 2>&1 &
  show=$!
  soon "it listens for OSC" grep -qi ":$(printf %04x "$port") " /proc/net/udp
}
osc() { oscsend 127.0.0.1 "$port" "/emberscope/$1" "${@:2}"; }
stop_unseen() {
  kill -TERM "$show"
  wait "$show" || fail "exit $? at the end of the show: $(cat said)"
}

# Needs a desktop from here on.

window() { xdotool search --onlyvisible --name "^${1:-emberscope}\$"; }
has_size() { xdotool getwindowgeometry "$(window)" | grep -q "$1"; }

start_show() {
  "$emberscope" --stats stats.json "$@" >said 2>&1 &
  show=$!
  soon "a window opens" window
  xdotool windowactivate --sync "$(window)"
}

stop_show() {
  xdotool key ctrl+q
  wait "$show" || fail "exit $? at the end of the show: $(cat said)"
}

# screen_mean CHANNEL: of the middle of the screen, 0 to 255. The channels are 1 to 3: r, g, b.
screen_mean() {
  ff -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 -vf crop=iw/2:ih/2,scale=1:1:flags=area \
    -pix_fmt rgb24 -f rawvideo - | od -An -tu1 | awk -v channel="$1" '{ print $channel }'
}
shows() { (($(screen_mean "$1") > ${2:-8})); }
is_black() { ! shows 1 0; }

# The mouse. Places are in the show's window, which is 1280x720 with text in Inter.

# colour_at X Y: as six hexadecimal digits.
colour_at() {
  ff -f x11grab -draw_mouse 0 -window_id "$(window)" -i "$DISPLAY" -frames:v 1 \
    -vf "format=rgb24,crop=1:1:$1:$2" -f rawvideo - | od -An -tx1 | tr -d ' '
}
has_colour() { [[ $(colour_at "$2" "$3") == "$1" ]]; }
is_lit_at() { ! has_colour 000000 "$@"; }
menu_colour=201d1f panel_colour=161416

# A frame takes one press or release at most, so on a busy machine these come late but whole.
point() { xdotool mousemove --window "$(window)" $(($1 + 1)) "$2" mousemove_relative -- -1 0 sleep 0.2; }
click() { point "$1" "$2" && xdotool click "${3:-1}" sleep 0.3; }

saved() { grep -Eq "^ *$1" "$config/settings.toml"; }

start_bus() {
  dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS" 2>/dev/null &
  soon "the bus starts" test -S bus
}

# make_track FILE TITLE: two minutes of a tone.
make_track() { ff -f lavfi -i 'sine=110:d=120:r=8000' -metadata title="$2" "$1"; }

# Options for a show that stays black, so that all that is lit is the interface.
dark=(--scene textbook --size 160x90 --set wave.mode=none message.titles=false)
