package shop;

import java.util.List;
import java.util.Map;
import org.apache.storm.topology.OutputFieldsDeclarer;
import shop.streams.OrderOutputTuple;
import shop.streams.Refunds;
import shop.streams.RefundsTuple;
import shop.streams.TypedStreams;

public class OrderSpout extends Shop.Source {
    static final String REFUNDS = "s2";
    static final String SKU = "sku";
    private static final Map<String, String> NOTES = Map.of("tea", "green");

    @Override
    public void nextTuple() {
        String sku = Shop.rare ? "cups" : "tea";
        TypedStreams.ORDER_OUTPUT.emit(
                out, OrderOutputTuple.of(sku, 2, NOTES.get(sku), List.of("gift")), sku);

        Refunds refund = RefundsTuple.of(sku, 250L);
        TypedStreams.REFUNDS.emit(out, refund);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        TypedStreams.ORDER_OUTPUT.declare(declarer);
        TypedStreams.REFUNDS.declare(declarer);
    }
}
