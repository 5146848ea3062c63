version: 1
library: cpp-httplib
headers: [httplib.h]
packages: [cpp-httplib]
namespaces: [httplib]
prefixes: ["httplib::"]

resources:
  # listen returns once stop has been called and the handlers have ended.
  - name: server
    kind: server
    types: [Server]
    destructor: [close]
    calls:
      - {names: [.Get, .Post, .Put, .Patch, .Delete], does: [attach], callback: last}
      - {names: [.listen, .listen_after_bind], does: [start, serve], callback: receiver}
      - {names: [.stop], does: [stop]}
