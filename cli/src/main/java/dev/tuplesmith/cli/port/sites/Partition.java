package dev.tuplesmith.cli.port.sites;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts things into groups, by saying of pairs that they belong together. */
public final class Partition<T> {
  private final Map<T, T> parents = new HashMap<>();

  public void join(T one, T other) {
    T left = leaderOf(one);
    T right = leaderOf(other);
    if (!left.equals(right)) {
      parents.put(left, right);
    }
  }

  /** The same for all members of a group. */
  public T leaderOf(T member) {
    T leader = member;
    for (T parent = parents.get(leader); parent != null; parent = parents.get(leader)) {
      leader = parent;
    }
    if (!leader.equals(member)) {
      parents.put(member, leader);
    }
    return leader;
  }

  /** In the order of their first members. */
  public Collection<List<T>> groups(List<T> all) {
    return all.stream()
        .collect(Collectors.groupingBy(this::leaderOf, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
