version: 1
library: libwebsockets
headers: [libwebsockets.h]
packages: [libwebsockets]

resources:
  # Since version 3.2, lws_service ignores any time-out but -1. It sleeps until
  # one of the library's own timers is due, which can take a minute or more.
  - name: context
    kind: client
    fix: {end: lws_context_destroy($), unset: nullptr}
    calls:
      - {names: [lws_create_context], does: [start], handle: result}
      - {names: [lws_service, lws_service_tsi], when: {argument: arg1, above: 0},
         does: [block, finite]}
      - {names: [lws_service, lws_service_tsi], when: {argument: arg1, equals: 0},
         does: [block, finite]}
      - {names: [lws_cancel_service], does: [wake]}
      - {names: [lws_context_destroy], does: [close]}
