package library;

import java.util.Map;
import org.jspecify.annotations.Nullable;

public interface Keyed<K> {
  K key();

  Map<K, @Nullable K> renames();
}
