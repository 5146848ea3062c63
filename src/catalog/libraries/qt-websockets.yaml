version: 1
library: Qt WebSockets
headers: [QtWebSockets/QWebSocket, QtWebSockets/QWebSocketServer]
packages: [Qt6WebSockets]

resources:
  - name: server
    kind: server
    recurs: true
    types: [QWebSocketServer]
    destructor: [stop, close]
    fix: {end: $.close()}
    calls:
      - {names: [.listen], does: [start], callback: receiver}
      - {names: [.setSocketDescriptor], does: [escape], handle: arg0}
      - {names: [.close], does: [stop]}

  - name: socket
    kind: client
    types: [QWebSocket]
    destructor: [close]
    calls:
      - {names: [.open], does: [start]}
      - {names: [.close, .abort], does: [close]}
