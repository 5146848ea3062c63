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
      - {names: [jack_deactivate, jack_port_unregister, jack_disconnect], means: read}
