version: 1
library: Asio and Boost.Asio
headers: [asio.hpp, asio/experimental/awaitable_operators.hpp, asio/spawn.hpp, asio/ssl.hpp,
          boost/asio.hpp, boost/asio/ssl.hpp]
namespaces: [asio, "boost::asio"]
prefixes: ["asio::", "boost::"]
# Up to 1.22, Asio enables coroutines for Clang only with the experimental
# header.
gcc-only-macros: [ASIO_HAS_CO_AWAIT, ASIO_HAS_STD_COROUTINE, BOOST_ASIO_HAS_CO_AWAIT,
                  BOOST_ASIO_HAS_STD_COROUTINE]

resources:
  - name: event loop
    kind: loop
    types: [io_context]
    destructor: [stop, close]
    ends-after: [timer, socket, acceptor, descriptor, signal set, work guard]
    calls:
      - {names: [.run], does: [block]}
      - {names: [.run_for, .run_until, .run_one_for, .run_one_until, .poll, .poll_one],
         does: [block, timed]}
      - {names: [.run_one], does: [block, once]}
      - {names: [.stop], does: [stop]}
      - {names: [.get_executor], means: same}
      - {names: [.post, .dispatch, post, dispatch, defer, spawn, co_spawn,
                 "io_context::strand::post", "io_context::strand::dispatch"],
         does: [post], callback: any}

  - name: work guard
    kind: loop-guard
    types: [executor_work_guard, "io_context::work"]
    destructor: [stop]
    calls:
      - {names: [.constructor], does: [start], source: arg0}
      - {names: [make_work_guard], does: [start], handle: result, source: arg0}
      - {names: ["::asio_require_fn::impl::operator()", "::asio_prefer_fn::impl::operator()"],
         when: {argument: arg1, types: ["execution::detail::outstanding_work::tracked_t"]},
         does: [start], handle: result, source: arg0}
      - {names: [.reset], does: [stop]}

  - name: thread pool
    kind: pool
    runs-on: own-thread
    types: [thread_pool]
    destructor: [stop, wait]
    fix: {wait: $.join()}
    calls:
      - {names: [.constructor], does: [start]}
      - {names: [.stop], does: [stop]}
      - {names: [.join, .wait], does: [wait]}
      - {names: [.get_executor, .executor], means: same}

  - name: timer
    kind: timer
    types: [basic_waitable_timer, basic_deadline_timer]
    destructor: [stop, close]
    fix: {end: $.cancel()}
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.async_wait], does: [start], callback: last}
      - {names: [.cancel, .cancel_one], does: [stop, pending-only]}
      - {names: [.wait], does: [block, timed]}
      - {names: ["cancellation_signal::emit", "experimental::awaitable_operators::operator||"],
         does: [stop], handle: everything}
      - {names: [.expires_after, .expires_at, .expires_from_now],
         when: {min-arguments: 1}, does: [stop]}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

  - name: acceptor
    kind: server
    types: [basic_socket_acceptor]
    destructor: [stop, close]
    fix: {end: $.close()}
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.listen], does: [start]}
      - {names: [.async_accept], does: [start], callback: last}
      - {names: [.async_wait], does: [start], callback: last}
      - {names: [.release], does: [escape]}
      - {names: [.accept], does: [start, block]}
      - {names: [.close], does: [stop]}
      # It aborts the pending accept, but the socket stays bound.
      - {names: [.cancel], does: [wake]}
      - {names: [.non_blocking], does: [unblock]}
      - {names: [.assign], does: [escape], handle: arg1}
      - {names: [.native_handle], means: same}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

  # Closing a socket is how its pending operations are ended, so it may come
  # before the wait for the loop's thread.
  - name: socket
    kind: client
    types: [basic_stream_socket]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.connect, connect], does: [start]}
      - {names: [.async_connect, .async_read_some, .async_write_some, .async_receive,
                 .async_send, .async_wait, async_connect, async_read, async_read_until,
                 async_write], does: [start], callback: last}
      - {names: [.read_some, .receive, read, read_until], does: [block, finite]}
      - {names: [.write_some, .send, write], does: [wake]}
      - {names: [.close, .cancel], does: [stop, wake, pending-only]}
      - {names: [.shutdown], does: [stop, wake]}
      - {names: [.non_blocking, .available], does: [unblock]}
      - {names: [.assign], does: [escape], handle: arg1}
      - {names: [.constructor], when: {arguments: 3}, does: [escape], handle: arg2}
      - {names: [.lowest_layer, .native_handle], means: same}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

  # A TLS stream is treated as its socket. Its shutdown only notifies the peer.
  - name: socket
    kind: client
    types: ["ssl::stream"]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.handshake], does: [start]}
      - {names: [.async_handshake, .async_shutdown, .async_read_some, .async_write_some],
         does: [start], callback: last}
      - {names: [.read_some], does: [block, finite]}
      - {names: [.write_some, .shutdown], does: [wake]}
      - {names: [.next_layer, .lowest_layer], means: same}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

  # A datagram socket that keeps receiving has no peer to close it, so it is a
  # server.
  - name: socket
    kind: server
    types: [basic_datagram_socket]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.async_receive_from, .async_receive], does: [start], callback: last}
      - {names: [.async_send_to, .async_send], does: [post], handle: none,
         source: receiver, callback: last}
      - {names: [.receive_from], does: [start, block, finite]}
      - {names: [.receive], does: [block]}
      - {names: [.send_to, .send], does: [wake]}
      - {names: [.send_to, .send], does: [wake], handle: everything}
      - {names: [.close, .cancel], does: [stop, wake, pending-only]}
      - {names: [.shutdown], does: [stop, wake]}
      - {names: [.non_blocking, .available], does: [unblock]}
      - {names: [.assign], does: [escape], handle: arg1}
      - {names: [.native_handle], means: same}
      - {names: [.get_executor], means: same, handle: none, source: receiver}

  - name: descriptor
    kind: consumer
    types: ["posix::basic_stream_descriptor"]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.constructor], when: {arguments: 2}, does: [escape], handle: arg1}
      - {names: [.assign], does: [escape], handle: arg0}
      - {names: [.async_read_some, .async_wait], does: [start], callback: last}
      - {names: [.close, .cancel, .release], does: [stop, wake]}

  # Without async_wait, a signal in the set is swallowed.
  - name: signal set
    kind: signals
    types: [basic_signal_set]
    destructor: [stop, close]
    calls:
      - {names: [.constructor], does: [belong], source: arg0}
      - {names: [.constructor], when: {arguments: 2}, does: [watch-signal], signal: arg1,
         fix: {signal: argument}}
      - {names: [.constructor], when: {min-arguments: 3}, does: [watch-signal], signal: rest}
      - {names: [.add], does: [watch-signal], signal: arg0, fix: {signal: call}}
      - {names: [.async_wait], does: [await-signal], callback: last}
      - {names: [.cancel], does: [stop]}

wrappers:
  - holds: view
    types: [strand, "io_context::strand", any_io_executor, "execution::any_executor"]
    calls:
      - {names: [make_strand], means: same}
      - {names: [bind_executor, .wrap], means: same, handle: last}
