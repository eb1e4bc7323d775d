package types;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

class Trees {
  @StreamSchema
  interface Folder {
    List<Document> documents();

    @Nullable Folder parent();
  }

  @StreamSchema
  record Document(String title, Optional<Folder> attachments) {}

  record Node<T>(T label, List<Node<T>> children) {}

  @StreamSchema
  record Forest(Node<String> names, Node<Node<Integer>> shapes) {}

  @StreamSchema
  interface Heartbeat {}
}
