package library;

import org.jspecify.annotations.Nullable;

public interface LooselyKeyed extends Keyed<@Nullable String> {}
