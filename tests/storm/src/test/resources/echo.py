"""A shell bolt that emits each tuple that it gets, but spoils one that asks for it."""
import json
import os
import sys


def messages():
    lines = []
    for line in sys.stdin.buffer:
        if line == b"end\n":
            yield json.loads(b"".join(lines))
            lines = []
        else:
            lines.append(line)


def send(**message):
    print(json.dumps(message), "end", sep="\n", flush=True)


for message in messages():
    if "pidDir" in message:
        send(pid=os.getpid())
    elif message["stream"] == "__heartbeat":
        send(command="sync")
    else:
        values = message["tuple"]
        if "spoil" in values:
            values = ["spoilt"] * len(values)
        send(command="emit", anchors=[message["id"]], need_task_ids=False, tuple=values)
        send(command="ack", id=message["id"])
