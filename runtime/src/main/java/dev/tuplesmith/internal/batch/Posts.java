package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.ExecutorHost;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/** Keeps a worker's post open from the start of its first task to the end of its last. */
final class Posts {
  private record Shared(Post post, Set<ExecutorHost> users) {}

  private static final IdentityHashMap<Object, Shared> BY_WORKER = new IdentityHashMap<>();

  private Posts() {}

  static synchronized Post join(Plan plan, ExecutorHost task) {
    Shared shared =
        BY_WORKER.computeIfAbsent(
            task.worker(),
            worker -> {
              Post post = new Post(plan, task.newTransport());
              post.courier.start(task.executorsInWorker());
              return new Shared(post, new HashSet<>());
            });
    shared.users.add(task);
    return shared.post;
  }

  static synchronized void leave(ExecutorHost task) {
    Shared shared = BY_WORKER.get(task.worker());
    if (shared != null && shared.users.remove(task) && shared.users.isEmpty()) {
      BY_WORKER.remove(task.worker());
      shared.post.close();
    }
  }
}
