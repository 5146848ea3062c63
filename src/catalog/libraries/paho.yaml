version: 1
library: Paho MQTT, C and C++
headers: [MQTTAsync.h, MQTTClient.h, mqtt/async_client.h, mqtt/client.h]

resources:
  - name: MQTT client
    kind: client
    calls:
      - {names: [MQTTClient_create, MQTTClient_createWithOptions, MQTTAsync_create,
                 MQTTAsync_createWithOptions], does: [start], handle: out0}
      - {names: [MQTTClient_setCallbacks, MQTTAsync_setCallbacks], does: [attach, keep],
         callback: any, passes: arg1}
      - {names: [MQTTClient_disconnect, MQTTClient_disconnect5, MQTTAsync_disconnect],
         does: [close, partial]}
      - {names: [MQTTClient_destroy, MQTTAsync_destroy], does: [close]}
      # They set the handle to null.
      - {names: [MQTTClient_destroy, MQTTAsync_destroy], means: assign}

  - name: callback thread
    kind: consumer
    runs-on: own-thread
    recurs: true
    calls:
      - {names: [MQTTClient_setCallbacks, MQTTAsync_setCallbacks], does: [start], callback: any,
         passes: arg1}
      - {names: [MQTTClient_disconnect, MQTTClient_disconnect5, MQTTAsync_disconnect,
                 MQTTClient_destroy, MQTTAsync_destroy], does: [stop, wait, partial]}

  # A disconnect is how a consumer is woken, so it may come before the wait.
  - name: MQTT client
    kind: client
    types: ["mqtt::async_client", "mqtt::client"]
    destructor: [close]
    calls:
      - {names: [.connect, .reconnect], does: [start]}
      - {names: [.consume_message], does: [block]}
      - {names: [.try_consume_message_for, .try_consume_message_until], does: [block, timed]}
      - {names: [.disconnect], does: [stop]}
      # Only the versions that queue events, and so have mqtt/event.h, wake a consumer.
      - {names: [.stop_consuming, .disconnect], when: {defined: __mqtt_event_h}, does: [wake]}
      - {names: [.stop_consuming], means: read}
