/** JSON for the values of schemas, as a Jackson module. */
@NullMarked
package dev.tuplesmith.jackson;

import org.jspecify.annotations.NullMarked;
