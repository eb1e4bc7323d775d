package dev.tuplesmith.internal.codec.builtin;

import java.net.URI;

/** A URI as its text. Equal ones may differ in it, as by the case of their hosts. */
final class UriCodec extends AdaptedCodec<URI> {
  UriCodec() {
    super(URI.class, URI::toString, URI::create, Scalars.of(String.class));
  }

  @Override
  public boolean equal(URI left, URI right) {
    return left.equals(right);
  }

  @Override
  public int hash(URI uri) {
    return uri.hashCode();
  }
}
