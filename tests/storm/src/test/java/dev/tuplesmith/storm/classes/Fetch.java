package dev.tuplesmith.storm.classes;

import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.classes.Payloads.Host;
import dev.tuplesmith.storm.classes.Payloads.HostAdapter;
import dev.tuplesmith.storm.classes.Payloads.JsonObject;
import dev.tuplesmith.storm.classes.Payloads.Metadata;
import dev.tuplesmith.storm.classes.Payloads.Outcome;
import java.util.TreeMap;

/** An adapted type, a plain class, two open types and a shared collection. */
@StreamSchema
@Adapters(HostAdapter.class)
@SuppressWarnings("NonApiType")
interface Fetch {
  Host host();

  Metadata metadata();

  Outcome outcome();

  JsonObject body();

  TreeMap<String, Integer> headerSizes();

  long time();
}
