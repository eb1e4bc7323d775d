topology.kryo.factory: "dev.tuplesmith.storm.ClusterKryoFactoryTest$MarkingFactory"
