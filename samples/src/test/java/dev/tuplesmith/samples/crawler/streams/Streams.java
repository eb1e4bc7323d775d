package dev.tuplesmith.samples.crawler.streams;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.survey.Survey;
import java.util.Map;

/** The topology's streams, each with its id and its schema. */
public final class Streams {
  public static final TypedStream<FetchOutput> FETCH_OUTPUT = FetchOutputTuple.SCHEMA.stream();

  public static final TypedStream<StatusEvent> STATUS = StatusEventTuple.SCHEMA.stream("status");

  public static final TypedStream<UrlMetadata> URL_METADATA = UrlMetadataTuple.SCHEMA.stream();

  public static final TypedStream<End> END = EndTuple.SCHEMA.stream("end");

  private Streams() {}

  /** Has the survey try each schema on its stream. Nothing fails if a tuple does not fit. */
  public static void expectAll(Map<String, Object> conf) {
    Survey.expect(conf, "fetch", FETCH_OUTPUT);
    Survey.expect(conf, "fetch", STATUS);
    Survey.expect(conf, "parse", STATUS);
    Survey.expect(conf, "seed", STATUS);
    Survey.expect(conf, "frontier", URL_METADATA);
    Survey.expect(conf, "seed", END);
  }
}
