version: 1
library: Mosquitto, C and C++
headers: [mosquitto.h, mosquittopp.h]
packages: [libmosquittopp]

resources:
  - name: MQTT client
    kind: client
    types: ["mosqpp::mosquittopp"]
    destructor: [close]
    calls:
      - {names: [mosquitto_new], does: [start, keep], handle: result, passes: arg2}
      - {names: [mosquitto_user_data_set], does: [keep], passes: arg1}
      - {names: [mosquitto_message_callback_set, mosquitto_connect_callback_set,
                 mosquitto_disconnect_callback_set, mosquitto_message_v5_callback_set,
                 mosquitto_connect_v5_callback_set, mosquitto_disconnect_v5_callback_set],
         does: [attach], callback: arg1}
      - {names: [mosquitto_loop_forever, .loop_forever], does: [serve]}
      - {names: [mosquitto_destroy], does: [close, not-reentrant]}

  # It runs until the client disconnects, so the disconnect comes before the wait.
  - name: network thread
    kind: consumer
    runs-on: own-thread
    recurs: true
    calls:
      - {names: [mosquitto_loop_start], does: [start, block], callback: arg0}
      - {names: ["mosqpp::mosquittopp::loop_start"], does: [start, block]}
      - {names: ["mosqpp::mosquittopp::loop_start"], does: [start], callback: receiver,
         entry: on_message}
      - {names: [mosquitto_disconnect, mosquitto_disconnect_v5,
                 "mosqpp::mosquittopp::disconnect"], does: [wake]}
      - {names: [mosquitto_loop_stop], when: {argument: arg1, differs: 0}, does: [stop]}
      - {names: ["mosqpp::mosquittopp::loop_stop"], when: {argument: arg0, differs: 0},
         does: [stop]}
      - {names: [mosquitto_loop_stop, "mosqpp::mosquittopp::loop_stop"], does: [wait]}

signal-unsafe: [mosquitto_destroy, mosquitto_loop_stop, mosquitto_lib_cleanup]
