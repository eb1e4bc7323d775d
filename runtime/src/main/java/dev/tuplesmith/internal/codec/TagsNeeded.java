package dev.tuplesmith.internal.codec;

/** Tells whoever began an untagged frame to write it again with tags, which its value needs. */
public final class TagsNeeded extends RuntimeException {
  private static final long serialVersionUID = 1;

  TagsNeeded() {
    super(null, null, false, false);
  }
}
