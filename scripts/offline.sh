#!/bin/sh
# Runs a command with no network but loopback. Left alone, act listens on other addresses and looks for updates.
set -eu
user=
[ "$(id -u)" = 0 ] || user='--map-current-user --keep-caps'
# shellcheck disable=SC2086
exec unshare --net $user sh -c 'PATH="$PATH:/usr/sbin" ip link set lo up && exec "$@"' sh "$@"
