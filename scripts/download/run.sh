#!/bin/sh
# Runs one of Topboard's programs with the Node beside this file.
program=$(dirname "$0")
node=$program/node
[ -x "$node" ] || chmod +x "$node" 2>/dev/null

# Linux runs nothing from a USB stick that was formatted for Windows.
if [ ! -x "$node" ]; then
  node=${XDG_CACHE_HOME:-$HOME/.cache}/topboard/node
  if ! cmp -s "$program/node" "$node"; then
    mkdir -p "$(dirname "$node")" && cp "$program/node" "$node.$$" && chmod +x "$node.$$" && mv "$node.$$" "$node" || exit 1
  fi
fi

name=$1
shift
exec "$node" "$program/dist/$name.js" "$@"
