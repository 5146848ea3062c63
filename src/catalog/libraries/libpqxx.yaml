version: 1
library: libpqxx
headers: [pqxx/pqxx]
packages: [libpqxx]
namespaces: [pqxx]
prefixes: ["pqxx::"]

resources:
  # In 6.x, connection is an alias of basic_connection_base, and close is disconnect.
  - name: connection
    kind: client
    types: [connection, basic_connection_base, basic_connection]
    destructor: [close]
    calls:
      - {names: [.constructor], does: [start]}
      - {names: [.close, .disconnect], does: [close]}
      - {names: [.await_notification], when: {arguments: 0}, does: [block]}
