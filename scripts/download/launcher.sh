#!/bin/sh
here=$(dirname "$0")

start() {
  [ -f "$here/program/node" ] && exec sh "$here/program/run.sh" launcher LAUNCHER_FLAGS "$@"
  echo 'Unzip the download first. Then open this file in the new folder.'
  echo 'Commencez par extraire le fichier zip. Ouvrez ensuite ce fichier dans le nouveau dossier.'
  exit 1
}

[ -t 1 ] && start "$@"

# A file manager may give it no window to write in.
said=$(start "$@" 2>&1)
status=$?
printf '%s\n' "$said"
[ $status = 0 ] || notify-send Topboard "$said" 2>/dev/null
exit $status
