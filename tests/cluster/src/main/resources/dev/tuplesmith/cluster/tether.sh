# Runs a command for as long as standard input stays open. The system closes that pipe when the
# JVM at its other end dies, even by SIGKILL, where no shutdown hook would run.

# This shell's own notices, such as "Done" after a quick job, are no part of the command's output.
exec 3>&2 2>/dev/null

# Each job gets a process group: the command's holds all its descendants, and the watcher's is out
# of reach of a Ctrl-C.
set -m
"$@" </dev/null 2>&3 3>&- &
command=$!
{
  read -r _
  kill -KILL -- "-$command"
} >/dev/null 3>&- &
set +m
wait "$command"
