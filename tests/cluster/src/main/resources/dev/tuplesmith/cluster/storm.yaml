storm.local.hostname: "127.0.0.1"
storm.zookeeper.servers: ["127.0.0.1"]
nimbus.seeds: ["127.0.0.1"]

# Notice new topologies and dead workers soon, and never mistake a slow machine for a dead one.
nimbus.monitor.freq.secs: 1
supervisor.monitor.frequency.secs: 1
supervisor.worker.shutdown.sleep.secs: 1
task.refresh.poll.secs: 1
nimbus.task.timeout.secs: 240
nimbus.task.launch.secs: 240
nimbus.supervisor.timeout.secs: 240
supervisor.worker.timeout.secs: 240
supervisor.worker.start.timeout.secs: 240
storm.zookeeper.session.timeout: 60000
storm.zookeeper.connection.timeout: 60000

worker.childopts: "-Xmx768m"
topology.worker.logwriter.childopts: "-Xmx64m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
