package dev.tuplesmith.cluster.kafka;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.storm.kafka.spout.RecordTranslator;
import org.apache.storm.tuple.Fields;

/** The spout emits this translator's list as it is, so it crosses workers as a typed frame. */
final class SaleTranslator implements RecordTranslator<String, String> {
  @Override
  public List<Object> apply(ConsumerRecord<String, String> record) {
    return SaleTuple.values(Sale.parse(record.value()));
  }

  @Override
  public Fields getFieldsFor(String stream) {
    return SaleTuple.FIELDS;
  }
}
