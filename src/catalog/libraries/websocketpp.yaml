version: 1
library: WebSocket++
headers: [websocketpp/client.hpp, websocketpp/config/asio_no_tls.hpp, websocketpp/server.hpp]
namespaces: [websocketpp]
prefixes: ["websocketpp::"]

# An endpoint is a server, and its own event loop too.
resources:
  - name: event loop
    kind: loop
    calls:
      - {names: ["transport::asio::endpoint::run"], does: [block, trigger]}
      - {names: ["transport::asio::endpoint::run_one"], does: [block, once]}
      - {names: ["transport::asio::endpoint::stop"], does: [stop]}
      - {names: ["transport::asio::endpoint::get_io_service"], means: same}
      # If it is given an external loop, stopping that loop also makes run
      # return.
      - {names: ["transport::asio::endpoint::init_asio"],
         when: {argument: arg0, types: ["::asio::io_context", "::boost::asio::io_context"]},
         does: [escape]}

  - name: server
    kind: server
    recurs: true
    types: [server]
    destructor: [stop, close]
    calls:
      - {names: ["transport::asio::endpoint::listen"], does: [start], source: receiver,
         callback: receiver}
      - {names: ["transport::asio::endpoint::stop_listening"], does: [stop]}
      - {names: ["endpoint::set_open_handler", "endpoint::set_close_handler",
                 "endpoint::set_fail_handler", "endpoint::set_message_handler",
                 "endpoint::set_http_handler", "endpoint::set_validate_handler"],
         does: [attach], callback: arg0}

  - name: perpetual mode
    kind: loop-guard
    types: [client]
    destructor: [stop, close]
    calls:
      - {names: ["transport::asio::endpoint::start_perpetual"], does: [start], source: receiver}
      - {names: ["transport::asio::endpoint::stop_perpetual"], does: [stop]}

  # Connections are known by weak handles, so a close may be of any of them.
  - name: connection
    kind: loop-guard
    calls:
      - {names: ["client::connect"], does: [start], handle: result, source: receiver}
      - {names: ["endpoint::close", "connection::close", "connection::terminate"], does: [stop],
         handle: everything}
