version: 1
library: libuv
headers: [uv.h]
packages: [libuv]
prefixes: [uv_]

resources:
  - name: event loop
    kind: loop
    ends-after: [handle]
    calls:
      - {names: [uv_default_loop], means: same, handle: implicit}
      - {names: [uv_run], when: {argument: arg1, equals: 0}, does: [block]}
      - {names: [uv_run], when: {argument: arg1, differs: 0}, does: [block, timed]}
      - {names: [uv_stop], does: [request]}
      - {names: [uv_walk], does: [stop-attached]}
      - {names: [uv_loop_close], does: [close]}
      - {names: [uv_queue_work], does: [post], handle: arg1, source: arg0, callback: arg2}

  - name: handle
    kind: consumer
    calls:
      - {names: [uv_timer_init, uv_tcp_init, uv_udp_init, uv_pipe_init, uv_poll_init,
                 uv_idle_init, uv_signal_init, uv_async_init], does: [belong], handle: arg1,
         source: arg0, field: loop}
      - {names: [uv_close], does: [stop, close]}

  # It keeps its loop running until it is closed.
  - name: async handle
    kind: loop-guard
    calls:
      - {names: [uv_async_init], does: [start, attach], handle: arg1, callback: arg2}
      - {names: [uv_async_send], does: [trigger]}
      - {names: [uv_unref], does: [once]}

  # A handle that is only stopped is still linked into its loop.
  - name: timer
    kind: timer
    recurs: true
    needs-close: true
    calls:
      - {names: [uv_timer_start, uv_idle_start], does: [start], callback: arg1}
      - {names: [uv_timer_start], when: {argument: arg3, equals: 0}, does: [once]}
      - {names: [uv_timer_stop, uv_idle_stop], does: [stop]}

  - name: poll handle
    kind: consumer
    recurs: true
    needs-close: true
    calls:
      - {names: [uv_poll_start], does: [start], callback: arg2}
      - {names: [uv_poll_stop], does: [stop]}

  - name: server
    kind: server
    recurs: true
    calls:
      - {names: [uv_listen, uv_udp_recv_start], does: [start], callback: arg2}
      - {names: [uv_udp_recv_stop], does: [stop]}

  - name: connection
    kind: client
    calls:
      - {names: [uv_tcp_connect], does: [start], handle: arg1}
      - {names: [uv_read_start], does: [start], callback: arg2}
      - {names: [uv_read_stop], does: [stop]}

  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    calls:
      - {names: [uv_thread_create], does: [start], handle: out0, callback: arg1, passes: arg2}
      - {names: [uv_thread_join], does: [wait]}

  - name: signal handler
    kind: signals
    calls:
      - {names: [uv_signal_start, uv_signal_start_oneshot],
         does: [watch-signal, await-signal], signal: arg2, callback: arg1}
