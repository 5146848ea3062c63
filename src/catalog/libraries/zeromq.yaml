version: 1
library: ZeroMQ and cppzmq
headers: [zmq.h, zmq.hpp, zmq_addon.hpp]
packages: [libzmq]
prefixes: [zmq_, "zmq::"]

resources:
  # Ending it wakes every blocked call, and then waits for the sockets to be closed.
  - name: context
    kind: client
    types: ["zmq::context_t"]
    destructor: [wake, close]
    ends-after: [socket]
    calls:
      - {names: [zmq_ctx_new], does: [start], handle: result}
      - {names: [.constructor], does: [start]}
      - {names: [zmq_ctx_shutdown, .shutdown], does: [wake]}
      - {names: [zmq_ctx_term, zmq_ctx_destroy, .close], does: [wake, close]}
      - {names: [.handle, .operator T], means: same}

  - name: socket
    kind: client
    types: ["zmq::socket_t"]
    destructor: [close]
    calls:
      - {names: [zmq_socket], does: [start], handle: result, source: arg0}
      - {names: [.constructor], when: {min-arguments: 2}, does: [start], source: arg0}
      - {names: [zmq_close, .close], does: [close]}
      - {names: [zmq_recv], when: {argument: arg3, equals: 0}, does: [block]}
      - {names: [zmq_msg_recv], when: {argument: arg2, equals: 0}, does: [block], handle: arg1}
      - {names: [.recv], when: {argument: arg1, equals: 0}, does: [block]}
      # Sending a message to one's own socket wakes a blocked receive.
      - {names: [zmq_send, zmq_msg_send, .send, "zmq::multipart_t::send", "zmq::send_multipart"],
         does: [wake], handle: everything}
      - {names: [zmq_proxy], does: [serve]}
      # 27 is ZMQ_RCVTIMEO. cppzmq's set() names the option in a type, so any number counts.
      - {names: [zmq_setsockopt], when: {argument: arg1, equals: 27}, does: [unblock],
         handle: none}
      - {names: [.setsockopt], when: {argument: arg0, equals: 27}, does: [unblock], handle: none}
      - {names: [.set], when: {argument: arg0, types: ["zmq::sockopt::integral_option"]},
         does: [unblock], handle: none}
      - {names: [zmq_poll, "zmq::poll"], does: [unblock], handle: none}
