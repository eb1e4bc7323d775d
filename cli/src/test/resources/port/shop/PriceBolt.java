package shop;

import java.util.List;
import java.util.Map;

import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

public class PriceBolt extends BaseRichBolt {
    private static final Fields CHARGE_FIELDS = new Fields("sku", "net", "tax");

    private transient OutputCollector collector;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
        this.collector = collector;
    }

    @Override
    public void execute(Tuple input) {
        if (isTick(input)) {
            return;
        }
        if (OrderSpout.REFUNDS.equals(input.getSourceStreamId())) {
            collector.emit(input, charge(input.getString(0), -input.getLong(1)));
        } else {
            price(input);
        }
        collector.ack(input);
    }

    private void price(Tuple order) {
        String sku = order.getStringByField(OrderSpout.SKU); // never empty
        int quantity = order.getInteger(1);
        Shop.log(order.getStringByField("note"));
        for (String tag : (List<String>) order.getValueByField("tags")) {
            Shop.log(tag);
        }
        collector.emit(order, charge(sku, quantity * 300L));
    }

    private Values charge(String sku, long cents) {
        return new Values(sku, cents, cents / 5);
    }

    private static boolean isTick(Tuple tuple) {
        return tuple.getSourceComponent().equals("__system") && tuple.getSourceStreamId().equals("__tick");
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        declarer.declare(CHARGE_FIELDS);
        declarer.declareStream("audit", new Fields("why"));
    }

    void audit(String why) {
        collector.emit("audit", new Values("Audit: " + why));
    }
}
