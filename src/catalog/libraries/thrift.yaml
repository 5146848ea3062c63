version: 1
library: Thrift
headers: [thrift/concurrency/ThreadManager.h, thrift/server/TServer.h,
          thrift/transport/TTransport.h]
packages: [thrift]
namespaces: ["apache::thrift"]
prefixes: ["apache::thrift::"]

resources:
  - name: server
    kind: server
    types: ["server::TServer"]
    destructor: [close]
    calls:
      - {names: [.serve, .run], does: [start, serve]}
      - {names: [.stop], does: [stop]}

  - name: thread pool
    kind: pool
    runs-on: own-thread
    types: ["concurrency::ThreadManager"]
    destructor: [stop, wait]
    fix: {end: $.stop()}
    calls:
      - {names: [.start], does: [start]}
      - {names: [.add], does: [post], callback: arg0, entry: run}
      - {names: [.stop], does: [stop, wait]}

  - name: transport
    kind: client
    types: ["transport::TTransport"]
    destructor: [close]
    calls:
      - {names: [.open], does: [start]}
      - {names: [.close], does: [close]}

# It locks the mutex of the server's socket.
signal-unsafe: ["server::TServer::stop", "server::TServerFramework::stop"]
