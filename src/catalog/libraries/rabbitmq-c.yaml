version: 1
library: rabbitmq-c
headers: [amqp.h]
packages: [librabbitmq]

resources:
  - name: connection
    kind: client
    fix: {end: amqp_destroy_connection($), unset: nullptr}
    calls:
      - {names: [amqp_new_connection], does: [start], handle: result}
      - {names: [amqp_connection_close, amqp_destroy_connection], does: [close]}
      # A null time-out blocks until a message comes.
      - {names: [amqp_consume_message], when: {argument: arg2, equals: 0}, does: [block]}
      - {names: [amqp_simple_wait_frame], does: [block]}
      - {names: [amqp_get_sockfd], means: same}
