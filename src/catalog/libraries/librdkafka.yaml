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
      - {names: [rd_kafka_consumer_close], does: [close], handle: arg0}
      - {names: [rd_kafka_destroy, rd_kafka_destroy_flags], does: [close]}

  - name: topic
    kind: client
    calls:
      - {names: [rd_kafka_topic_new], does: [start], handle: result, source: arg0}
      - {names: [rd_kafka_topic_destroy], does: [close]}

  # Deleting a consumer skips the final commit, which the library permits.
  - name: Kafka client
    kind: client
    types: ["RdKafka::KafkaConsumer", "RdKafka::Producer"]
    destructor: [close]
    calls:
      - {names: [.create], does: [start], handle: result}
      - {names: ["RdKafka::KafkaConsumer::close"], does: [close]}
