package dev.tuplesmith.internal.survey.files;

/** The part of the public {@code Survey} that only the runtime reads. */
public abstract class Evidence {
  private final Observations observations;

  protected Evidence(Observations observations) {
    this.observations = observations;
  }

  public static Observations in(Evidence survey) {
    return survey.observations;
  }
}
