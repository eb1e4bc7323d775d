package shop;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.tuple.Tuple;

public class StubbedBolt extends Shop.Sink {
    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {
        Shop.log(input.getValue(0)); // left: StubbedBoltCheck mocks its tuples by position
    }
}
