package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Tally;
import java.io.IOException;
import org.apache.storm.Config;
import org.apache.storm.coordination.BatchBoltExecutor;
import org.apache.storm.lambda.SerializableBiConsumer;
import org.apache.storm.lambda.SerializableConsumer;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IComponent;

/** Notes which classes a task runs and what they are sent, so that their source can be ported. */
final class ComponentCode {
  private ComponentCode() {}

  static void note(TopologyContext task, Tally survey) {
    String id = task.getThisComponentId();
    Tally line = survey.child(Note.CODE, id);
    ObjectGraph copy = Declared.ask(task.getRawTopology(), id).copy();
    if (copy != null) {
      noteClasses(copy, line);
    }
    task.getThisSources().keySet().stream()
        .filter(input -> !SystemStreams.isStormsOwn(input.get_componentId(), input.get_streamId()))
        .forEach(input -> line.child(Note.INPUT, input.get_componentId(), input.get_streamId()));
    if (Tasks.confOf(task, id).get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS) != null) {
      line.child(Note.TICKS);
    }
  }

  private static void noteClasses(ObjectGraph copy, Tally line) {
    Object previous = null;
    for (Object part : copy.objects()) {
      if (part instanceof IComponent
          || part instanceof SerializableBiConsumer
          || part instanceof SerializableConsumer) {
        line.child(Note.CLASS, Catalogue.nameOf(part.getClass()));
      }
      // That executor holds nothing but its bolt's bytes.
      if (part instanceof BatchBoltExecutor && previous instanceof byte[] bolt) {
        try {
          noteClasses(new ObjectGraph(bolt), line);
        } catch (IOException | ClassNotFoundException e) {
          throw new IllegalStateException(e);
        }
      }
      previous = part;
    }
  }
}
