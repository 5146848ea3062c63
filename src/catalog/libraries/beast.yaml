version: 1
library: Boost.Beast
headers: [boost/beast/core.hpp, boost/beast/http.hpp, boost/beast/ssl.hpp,
          boost/beast/websocket.hpp]
namespaces: ["boost::beast"]

resources:
  # Each stream layer is treated as the underlying socket.
  - name: socket
    kind: client
    types: [basic_stream, ssl_stream, "websocket::stream"]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.connect, .handshake, .accept], does: [start]}
      - {names: [.async_connect, .async_handshake, .async_accept, .async_read, .async_read_some,
                 .async_write, .async_write_some, .async_ping, .async_shutdown,
                 "http::async_read", "http::async_read_header", "http::async_read_some",
                 "http::async_write", "http::async_write_header", "http::async_write_some"],
         does: [start], callback: last}
      - {names: [.read, .read_some, "http::read", "http::read_header", "http::read_some"],
         does: [block, finite]}
      - {names: [.write, .write_some, .ping, .shutdown, "http::write"], does: [wake]}
      - {names: ["basic_stream::close", .cancel, beast_close_socket], does: [stop, wake, pending-only]}
      # The peer's answer to a closing frame ends a read.
      - {names: ["websocket::stream::close", .async_close], does: [stop, wake]}
      - {names: [.release_socket], does: [escape]}
      - {names: [.socket, .next_layer, get_lowest_layer], means: same}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

calls:
  - {names: [bind_front_handler, bind_handler], means: bind}
