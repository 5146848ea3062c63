version: 1
library: librdkafka, C and C++
headers: [librdkafka/rdkafka.h, librdkafka/rdkafkacpp.h]
packages: [rdkafka++]
prefixes: [rd_kafka_, "RdKafka::"]

resources:
  # rd_kafka_destroy closes a consumer itself, and hangs while a topic is alive.
  - name: Kafka client
    kind: client
    ends-after: [topic]
    calls:
      - {names: [rd_kafka_new], does: [start], handle: result}
      - {names: [rd_kafka_consumer_close], does: [close, partial]}
      - {names: [rd_kafka_consumer_poll, rd_kafka_poll], when: {argument: arg1, below: 0},
         does: [block]}
      - {names: [rd_kafka_yield, rd_kafka_queue_yield], does: [wake], handle: everything}
      - {names: [rd_kafka_destroy, rd_kafka_destroy_flags], does: [close]}

  - name: topic
    kind: client
    types: ["RdKafka::Topic"]
    destructor: [close]
    calls:
      - {names: [rd_kafka_topic_new, .create], does: [start], handle: result, source: arg0}
      - {names: [rd_kafka_topic_destroy], does: [close]}

  # Deleting a consumer skips the final commit, which the library permits.
  - name: Kafka client
    kind: client
    types: ["RdKafka::KafkaConsumer", "RdKafka::Producer"]
    destructor: [close]
    ends-after: [topic]
    calls:
      - {names: [.create], does: [start], handle: result}
      - {names: ["RdKafka::KafkaConsumer::close"], does: [close]}
      - {names: ["RdKafka::KafkaConsumer::consume", .poll], when: {argument: arg0, below: 0},
         does: [block]}
      - {names: [.yield], does: [wake]}
