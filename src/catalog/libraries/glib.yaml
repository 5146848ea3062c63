version: 1
library: GLib, GObject and GApplication
headers: [glib.h, glib-object.h, glib-unix.h, gio/gio.h]
packages: [gio-2.0]

resources:
  # A one-shot source counts too, as it keeps its data pointer until it fires.
  - name: event source
    kind: timer
    recurs: true
    calls:
      - {names: [g_idle_add], does: [start], handle: result,
         source: "implicit:main loop", callback: arg0, passes: arg1}
      - {names: [g_timeout_add, g_timeout_add_seconds, g_idle_add_full], does: [start],
         handle: result, source: "implicit:main loop", callback: arg1, passes: arg2,
         fix: {end: g_source_remove($), unset: 0}}
      - {names: [g_timeout_add_full, g_timeout_add_seconds_full, g_unix_fd_add,
                 g_io_add_watch], does: [start], handle: result,
         source: "implicit:main loop", callback: arg2, passes: arg3}
      - {names: [g_source_set_callback], does: [belong, attach, keep], callback: arg1,
         passes: arg2}
      - {names: [g_source_attach], does: [start], source: "implicit:main loop", callback: arg0}
      - {names: [g_source_attach], means: same}
      - {names: [g_timeout_source_new, g_timeout_source_new_seconds, g_idle_source_new],
         does: [belong], handle: result}
      - {names: [g_io_add_watch_full], does: [start], handle: result,
         source: "implicit:main loop", callback: arg3, passes: arg4}
      - {names: [g_idle_add_full], when: {argument: last, differs: 0}, does: [releases],
         handle: result, callback: last, passes: arg2}
      - {names: [g_timeout_add_full, g_timeout_add_seconds_full],
         when: {argument: last, differs: 0}, does: [releases], handle: result, callback: last,
         passes: arg3}
      - {names: [g_io_add_watch_full], when: {argument: last, differs: 0}, does: [releases],
         handle: result, callback: last, passes: arg4}
      - {names: [g_source_set_callback], when: {argument: last, differs: 0}, does: [escape]}
      - {names: [g_main_context_find_source_by_id], means: same, handle: arg1}
      - {names: [g_source_remove, g_clear_handle_id, g_source_destroy], does: [stop]}
      - {names: [g_source_remove_by_user_data, g_idle_remove_by_data], does: [stop],
         handle: everything}

  - name: main loop
    kind: loop
    calls:
      - {names: [g_main_loop_run], does: [serve]}
      - {names: [g_application_run], does: [serve, timed]}
      - {names: [g_application_hold], does: [serve]}
      - {names: [g_main_loop_quit, g_application_quit, g_application_release], does: [stop]}
      - {names: [g_main_loop_quit, g_application_quit], does: [stop-attached],
         handle: implicit}

  - name: context
    kind: consumer
    calls:
      - {names: [g_main_context_new], does: [belong], handle: result}
      - {names: [g_main_context_iteration], when: {argument: arg1, differs: 0}, does: [block]}
      - {names: [g_main_context_wakeup, g_main_context_invoke], does: [wake]}
      # A source attached to the context may become ready at any time.
      - {names: [g_source_attach], does: [unblock], handle: arg1}
      - {names: [g_main_context_push_thread_default], does: [unblock]}

  - name: queue
    kind: condition
    calls:
      - {names: [g_async_queue_new, g_async_queue_new_full], does: [belong], handle: result}
      - {names: [g_async_queue_pop], does: [block]}
      - {names: [g_async_queue_timeout_pop], does: [block, timed]}
      - {names: [g_async_queue_push, g_async_queue_push_front, g_async_queue_push_sorted,
                 g_async_queue_push_unlocked], does: [wake]}

  - name: thread
    kind: thread
    runs-on: own-thread
    calls:
      - {names: [g_thread_new, g_thread_try_new], does: [start], handle: result,
         callback: arg1, passes: arg2}
      - {names: [g_thread_join], does: [wait]}
      - {names: [g_thread_unref], does: [detach]}

  - name: thread pool
    kind: pool
    runs-on: own-thread
    calls:
      - {names: [g_thread_pool_new], does: [start], handle: result, callback: arg0,
         passes: arg1}
      - {names: [g_thread_pool_free], does: [stop]}
      - {names: [g_thread_pool_free], when: {argument: arg2, differs: 0}, does: [wait]}

  # g_signal_connect and the disconnect_by_* forms are macros for these.
  - name: signal connection
    kind: consumer
    recurs: true
    calls:
      - {names: [g_signal_connect_data], does: [start], handle: result, source: arg0,
         callback: arg2, passes: arg3}
      - {names: [g_signal_handler_disconnect], does: [stop], handle: arg1}
      - {names: [g_clear_signal_handler], does: [stop]}
      - {names: [g_signal_handlers_disconnect_matched], does: [stop-attached]}

  - name: mutex
    kind: mutex
    calls:
      - {names: [g_mutex_lock], does: [lock]}
      - {names: [g_mutex_locker_new], does: [lock], means: same}
      - {names: [g_mutex_unlock, g_mutex_locker_free, glib_autoptr_cleanup_GMutexLocker],
         does: [unlock]}
      - {names: [g_mutex_clear], does: [close]}

  - name: condition variable
    kind: condition
    fix: {wake: g_cond_broadcast(&$)}
    calls:
      - {names: [g_cond_wait], does: [block], source: arg1}
      - {names: [g_cond_wait_until], does: [block, timed], source: arg1}
      - {names: [g_cond_broadcast], does: [wake]}
      - {names: [g_cond_signal], does: [wake-one]}

  - name: signal handler
    kind: signals
    calls:
      - {names: [g_unix_signal_add], does: [watch-signal, await-signal], handle: none,
         signal: arg0, callback: arg1, passes: arg2}
      - {names: [g_unix_signal_add_full], does: [watch-signal, await-signal], handle: none,
         signal: arg1, callback: arg2, passes: arg3}
      - {names: [g_unix_signal_source_new], does: [watch-signal], handle: result, signal: arg0}
      - {names: [g_source_attach], does: [await-signal]}

calls:
  - {names: [g_type_check_instance_cast, g_object_ref, g_object_ref_sink], means: same}
  - {names: [g_free], means: delete}
  # These may take over the descriptor.
  - {names: [g_io_channel_unix_new, g_socket_new_from_fd], does: [escape]}
  - {names: [g_slice_free1], means: delete, handle: arg1}

# These lock the loop's context. g_unix_signal_add runs a callback on the loop instead.
signal-unsafe: [g_main_loop_quit, g_idle_add, g_timeout_add, g_main_context_invoke]
