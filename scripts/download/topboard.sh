#!/bin/sh
exec sh "$(dirname "$0")/program/run.sh" topboard "$@"
