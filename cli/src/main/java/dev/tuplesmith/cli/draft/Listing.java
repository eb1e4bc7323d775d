package dev.tuplesmith.cli.draft;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;

/**
 * The streams of one topology, as the methods of the class {@code Streams} list them.
 *
 * @param suffix of those methods' names, if the class serves several topologies
 * @param undeclared those whose schema only the configuration gives
 */
public record Listing(String suffix, List<SeenStream> streams, List<SeenStream> undeclared) {}
