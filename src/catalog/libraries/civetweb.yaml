version: 1
library: CivetWeb, C and C++
headers: [CivetServer.h, civetweb.h]

resources:
  - name: server
    kind: server
    runs-on: own-thread
    recurs: true
    fix: {end: mg_stop($), unset: nullptr}
    calls:
      - {names: [mg_start, mg_start2], does: [start], handle: result, callback: result}
      - {names: [mg_set_request_handler, mg_set_auth_handler], does: [attach, keep],
         callback: arg2, passes: arg3}
      - {names: [mg_stop], does: [stop, wait, close]}

  - name: server
    kind: server
    runs-on: own-thread
    recurs: true
    types: [CivetServer]
    destructor: [stop, wait, close]
    fix: {end: $.close()}
    calls:
      - {names: [.constructor], does: [start]}
      - {names: [.addHandler, .addWebSocketHandler, .addAuthHandler], does: [keep], passes: arg1}
      - {names: [.close], does: [stop, wait, close]}

  - name: connection
    kind: client
    calls:
      - {names: [mg_connect_client, mg_connect_client_secure, mg_download,
                 mg_connect_websocket_client], does: [start], handle: result}
      - {names: [mg_close_connection], does: [close]}
