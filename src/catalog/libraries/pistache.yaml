version: 1
library: Pistache
headers: [pistache/endpoint.h]
packages: [libpistache]
namespaces: ["Pistache::Http"]

resources:
  - name: endpoint
    kind: server
    runs-on: unknown
    recurs: true
    types: [Endpoint]
    destructor: [stop]
    calls:
      - {names: [.serve], does: [start, serve]}
      - {names: [listenAndServe], does: [start, serve], handle: implicit}
      - {names: [.serveThreaded], does: [start]}
      - {names: [.shutdown], does: [stop]}
