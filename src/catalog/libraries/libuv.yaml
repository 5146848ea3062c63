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
                 uv_idle_init, uv_signal_init, uv_async_init, uv_tcp_init_ex, uv_udp_init_ex,
                 uv_poll_init_socket, uv_tty_init, uv_prepare_init, uv_check_init,
                 uv_fs_event_init, uv_fs_poll_init], does: [belong], handle: arg1,
         source: arg0, field: loop}
      - {names: [uv_tcp_open, uv_udp_open, uv_pipe_open], does: [escape], handle: arg1}
      - {names: [uv_handle_get_data, uv_req_get_data, uv_loop_get_data], means: same, field: data}
      - {names: [uv_handle_set_data, uv_req_set_data, uv_loop_set_data], means: assign,
         field: data}
      - {names: [uv_handle_get_loop], means: same, field: loop}
      - {names: [uv_close], does: [stop, close, lingers]}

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
      - {names: [uv_fs_event_start, uv_fs_poll_start], does: [start], callback: arg1}
      - {names: [uv_poll_stop, uv_fs_event_stop, uv_fs_poll_stop], does: [stop]}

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
      - {names: [uv_read_stop], does: [stop, partial]}

  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    calls:
      - {names: [uv_thread_create], does: [start], handle: out0, callback: arg1, passes: arg2}
      - {names: [uv_thread_join], does: [wait]}

  - name: mutex
    kind: mutex
    calls:
      - {names: [uv_mutex_lock, uv_rwlock_wrlock], does: [lock]}
      - {names: [uv_rwlock_rdlock], does: [lock, shared]}
      - {names: [uv_mutex_unlock, uv_rwlock_wrunlock, uv_rwlock_rdunlock], does: [unlock]}
      - {names: [uv_mutex_destroy, uv_rwlock_destroy], does: [close]}

  - name: condition variable
    kind: condition
    fix: {wake: uv_cond_broadcast(&$)}
    calls:
      - {names: [uv_cond_wait], does: [block], source: arg1}
      - {names: [uv_cond_timedwait], does: [block, timed], source: arg1}
      - {names: [uv_cond_broadcast], does: [wake]}
      - {names: [uv_cond_signal], does: [wake-one]}
      - {names: [uv_cond_destroy], does: [close]}

  - name: semaphore
    kind: condition
    calls:
      - {names: [uv_sem_wait], does: [block]}
      - {names: [uv_sem_post], does: [wake]}
      - {names: [uv_sem_destroy], does: [close]}

  - name: signal handler
    kind: signals
    calls:
      - {names: [uv_signal_start, uv_signal_start_oneshot],
         does: [watch-signal, await-signal], signal: arg2, callback: arg1}
      - {names: [uv_signal_stop], does: [stop]}
