/**
 * Unit tests with no cluster, no mocks and no test framework: {@link
 * dev.tuplesmith.testing.TestTuples} makes real tuples, and the harnesses run a bolt, a spout or a
 * topology.
 */
@NullMarked
package dev.tuplesmith.testing;

import org.jspecify.annotations.NullMarked;
