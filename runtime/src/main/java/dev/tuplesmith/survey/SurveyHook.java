package dev.tuplesmith.survey;

import dev.tuplesmith.internal.survey.recording.ClusterHooks;
import dev.tuplesmith.internal.survey.recording.TaskSurvey;
import java.util.Map;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.TopologyContext;
import org.jspecify.annotations.Nullable;

/**
 * The task hook that takes a {@link Survey}. To add it with no change of code, name it in {@code
 * topology.auto.task.hooks}. The setting {@code tuplesmith.survey.folder} may name a folder.
 */
public final class SurveyHook extends BaseTaskHook {
  private @Nullable TaskSurvey survey;

  /** Creates the hook, as Storm does for each task. */
  public SurveyHook() {}

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context) {
    ClusterHooks.restore(this, conf, context);
    survey = TaskSurvey.start(conf, context);
  }

  @Override
  public void emit(EmitInfo emit) {
    if (survey != null) {
      survey.see(emit.stream, emit.values);
    }
  }

  @Override
  public void cleanup() {
    if (survey != null) {
      survey.finish();
    }
  }
}
