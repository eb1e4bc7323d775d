package dev.tuplesmith.storm.windows;

import dev.tuplesmith.annotations.StreamSchema;

/** A value with its time, and the index of the task that feeds it to the window. */
@StreamSchema
record Event(int id, int task, long time) {}
