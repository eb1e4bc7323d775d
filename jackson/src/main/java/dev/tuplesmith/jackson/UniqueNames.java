package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a name that an object has twice, since one of its values would be lost. Jackson's own
 * check cannot be turned on in the middle of a text, and costs a hash table for each object.
 */
final class UniqueNames extends JsonParserDelegate {
  /** The names of one open object. */
  private static final class Names {
    private static final int FEW = 16;

    private final @Nullable Names outer;
    private Collection<String> seen = new ArrayList<>(FEW);
    private long hashes;

    Names(@Nullable Names outer) {
      this.outer = outer;
    }

    boolean add(String name) {
      long bit = 1L << name.hashCode();
      if ((hashes & bit) != 0 && seen.contains(name)) {
        return false;
      }
      hashes |= bit;
      seen = seen.size() == FEW ? new HashSet<>(seen) : seen;
      return seen.add(name);
    }
  }

  private Names open = new Names(null);

  /** Jackson may have read the start of the object, and a type's id in it. */
  UniqueNames(JsonParser source) throws IOException {
    super(source);
    if (source.hasToken(JsonToken.FIELD_NAME)) {
      open.add(source.currentName());
    }
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    JsonToken token = delegate.nextToken();
    if (token == JsonToken.FIELD_NAME && !open.add(delegate.currentName())) {
      throw Errors.misfit(this, JsonTrees.repeated().within(delegate.currentName()));
    } else if (token == JsonToken.START_OBJECT) {
      open = new Names(open);
    } else if (token == JsonToken.END_OBJECT) {
      leave();
    }
    return token;
  }

  @Override
  public @Nullable JsonToken nextValue() throws IOException {
    JsonToken token = nextToken();
    return token == JsonToken.FIELD_NAME ? nextToken() : token;
  }

  @Override
  public JsonParser skipChildren() throws IOException {
    if (hasToken(JsonToken.START_OBJECT)) {
      leave();
    }
    return super.skipChildren();
  }

  private void leave() {
    open = Objects.requireNonNullElse(open.outer, open);
  }
}
