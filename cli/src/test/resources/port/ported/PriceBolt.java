package shop;

import java.util.Map;

import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Tuple;
import shop.streams.AuditTuple;
import shop.streams.Charge;
import shop.streams.ChargeTuple;
import shop.streams.OrderOutput;
import shop.streams.OrderOutputTuple;
import shop.streams.Refunds;
import shop.streams.RefundsTuple;
import shop.streams.TypedStreams;

public class PriceBolt extends BaseRichBolt {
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
            Refunds refunds = RefundsTuple.from(input);
            TypedStreams.CHARGE.emit(collector, input, charge(refunds.sku(), -refunds.refundCents()));
        } else {
            price(input);
        }
        collector.ack(input);
    }

    private void price(Tuple order) {
        OrderOutput orderOutput = OrderOutputTuple.from(order);
        String sku = orderOutput.sku(); // never empty
        int quantity = orderOutput.quantity();
        Shop.log(orderOutput.note());
        for (String tag : orderOutput.tags()) {
            Shop.log(tag);
        }
        TypedStreams.CHARGE.emit(collector, order, charge(sku, quantity * 300L));
    }

    private Charge charge(String sku, long cents) {
        return ChargeTuple.builder().net(cents).tax(cents / 5).sku(sku).build();
    }

    private static boolean isTick(Tuple tuple) {
        return tuple.getSourceComponent().equals("__system") && tuple.getSourceStreamId().equals("__tick");
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        OrderOutputTuple.SCHEMA.reads(declarer, null, "default");
        RefundsTuple.SCHEMA.reads(declarer, null, "s2");
        TypedStreams.CHARGE.declare(declarer);
        TypedStreams.AUDIT.declare(declarer);
    }

    void audit(String why) {
        TypedStreams.AUDIT.emit(collector, AuditTuple.of("Audit: " + why));
    }
}
