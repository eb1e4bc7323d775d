package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Receipt(String saleId, String text) {}
