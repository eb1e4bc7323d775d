# Runs a command for as long as standard input stays open. The system closes that pipe when the
# JVM at its other end dies, even by SIGKILL, where no shutdown hook would run.

# Each job gets a process group: the command's holds all its descendants, and the watcher's is out
# of reach of a Ctrl-C.
set -m
"$@" </dev/null &
command=$!
{
  read -r _
  kill -KILL -- "-$command"
} >/dev/null 2>&1 &
set +m
wait "$command"
