package shop;

import java.util.List;
import java.util.Map;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

public class OrderSpout extends Shop.Source {
    static final String REFUNDS = "s2";
    static final String SKU = "sku";
    private static final Map<String, String> NOTES = Map.of("tea", "green");

    @Override
    public void nextTuple() {
        String sku = Shop.rare ? "cups" : "tea";
        out.emit(new Values(sku, 2, NOTES.get(sku), List.of("gift")), sku);

        Values refund = new Values();
        refund.add(sku);
        refund.add(250L);
        out.emit(REFUNDS, refund);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        declarer.declare(new Fields(SKU, "quantity", "note", "tags"));
        declarer.declareStream(REFUNDS, new Fields(SKU, "refund-cents"));
    }
}
