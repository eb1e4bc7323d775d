/** The annotations that describe a stream's schema. Start at {@link StreamSchema}. */
package dev.tuplesmith.annotations;
