version: 1
library: sdbus-c++
headers: [sdbus-c++/sdbus-c++.h]
packages: [sdbus-c++]
namespaces: [sdbus]
prefixes: ["sdbus::"]

resources:
  - name: bus connection
    kind: client
    types: [IConnection]
    destructor: [stop, wait, close]
    ends-after: [bus object]
    calls:
      - {names: [createConnection, createDefaultBusConnection, createSystemBusConnection,
                 createSessionBusConnection, createSessionBusConnectionWithAddress,
                 createRemoteSystemBusConnection], does: [start], handle: result}
      - {names: [.enterEventLoop, .enterProcessingLoop], does: [serve]}
      - {names: [.leaveEventLoop, .leaveProcessingLoop], does: [wake, stop, partial]}

  - name: event loop thread
    kind: consumer
    runs-on: own-thread
    recurs: true
    fix: {end: $.leaveEventLoop()}
    calls:
      - {names: ["IConnection::enterEventLoopAsync", "IConnection::enterProcessingLoopAsync"],
         does: [start]}
      - {names: ["IConnection::leaveEventLoop", "IConnection::leaveProcessingLoop"], does: [wait]}

  - name: bus object
    kind: client
    types: [IObject, IProxy]
    destructor: [close]
    calls:
      - {names: [createObject, createProxy], when: {argument: arg0, types: [IConnection]},
         does: [belong], handle: result, source: arg0}
