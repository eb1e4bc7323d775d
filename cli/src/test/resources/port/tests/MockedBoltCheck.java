package shop;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

public class MockedBoltCheck {
    public static void run() {
        Tuple tuple = mock(Tuple.class);
        when(tuple.getLongByField("refund-cents")).thenReturn(7L);
        BasicOutputCollector collector = mock(BasicOutputCollector.class);
        new MockedBolt().execute(tuple, collector);
        verify(collector).emit(new Values(7L));
    }
}
