/**
 * Unit tests for bolts, with no cluster, no mocks and no test framework: {@link
 * dev.tuplesmith.testing.TestTuples} makes real tuples, and {@link
 * dev.tuplesmith.testing.BoltHarness} runs a bolt.
 */
@NullMarked
package dev.tuplesmith.testing;

import org.jspecify.annotations.NullMarked;
