version: 1
library: libwebsockets
headers: [libwebsockets.h]
packages: [libwebsockets]

resources:
  # lws_service ignores its time-out, but returns for the library's own timers.
  - name: context
    kind: client
    fix: {end: lws_context_destroy($), unset: nullptr}
    calls:
      - {names: [lws_create_context], does: [start], handle: result}
      - {names: [lws_service, lws_service_tsi], does: [block, timed]}
      - {names: [lws_cancel_service], does: [wake]}
      - {names: [lws_context_destroy], does: [close]}
