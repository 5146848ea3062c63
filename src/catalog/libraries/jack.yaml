version: 1
library: JACK
headers: [jack/jack.h]
packages: [jack]

resources:
  - name: audio client
    kind: client
    fix: {end: jack_client_close($), unset: nullptr}
    calls:
      - {names: [jack_client_open], does: [start], handle: result}
      - {names: [jack_client_close], does: [close]}
      - {names: [jack_port_unregister, jack_disconnect], means: read}
      - {names: [jack_set_process_callback, jack_set_xrun_callback, jack_set_buffer_size_callback,
                 jack_set_sample_rate_callback, jack_set_port_registration_callback,
                 jack_on_shutdown], does: [attach, keep], callback: arg1, passes: arg2}

  - name: process thread
    kind: consumer
    runs-on: own-thread
    recurs: true
    calls:
      - {names: [jack_activate], does: [start], callback: arg0}
      - {names: [jack_deactivate, jack_client_close], does: [stop, wait, partial]}
