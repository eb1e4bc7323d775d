/** Takes the survey of one task, at a bounded cost. */
@NullMarked
package dev.tuplesmith.internal.survey.recording;

import org.jspecify.annotations.NullMarked;
