version: 1
library: libev
headers: [ev.h]

# The ev_*_init macros store the callback in the watcher.
resources:
  # An ev_break from another thread is only seen in the loop's next iteration.
  - name: event loop
    kind: loop
    calls:
      - {names: [ev_default_loop, ev_default_loop_uc_], means: same, handle: implicit}
      - {names: [ev_loop_new], does: [belong], handle: result}
      - {names: [ev_run], when: {argument: arg1, equals: 0}, does: [block]}
      # 1 is EVRUN_NOWAIT, and 2 is EVRUN_ONCE.
      - {names: [ev_run], when: {argument: arg1, equals: 2}, does: [block, once]}
      - {names: [ev_run], when: {argument: arg1, differs: 0, and: [{argument: arg1, differs: 2}]},
         does: [block, timed]}
      - {names: [ev_break, ev_unloop], does: [request]}
      # The loop may now return, but each watcher stays active.
      - {names: [ev_unref], does: [unblock]}
      - {names: [ev_loop_destroy], does: [stop-attached, close]}

  # Whether a timer repeats is stored in a field, which is not tracked.
  - name: timer
    kind: timer
    calls:
      - {names: [ev_timer_start, ev_periodic_start], does: [start], handle: arg1,
         source: arg0, callback: arg1}
      # It stops a timer that does not repeat.
      - {names: [ev_timer_again], does: [start, stop], handle: arg1, source: arg0, callback: arg1}
      - {names: [ev_timer_stop, ev_periodic_stop], does: [stop], handle: arg1}

  - name: watcher
    kind: consumer
    recurs: true
    calls:
      - {names: [ev_io_start, ev_idle_start, ev_prepare_start, ev_check_start, ev_stat_start,
                 ev_child_start], does: [start], handle: arg1, source: arg0, callback: arg1}
      - {names: [ev_io_stop, ev_idle_stop, ev_prepare_stop, ev_check_stop, ev_stat_stop,
                 ev_child_stop], does: [stop], handle: arg1}

  - name: async watcher
    kind: loop-guard
    calls:
      - {names: [ev_async_start], does: [start], handle: arg1, source: arg0, callback: arg1}
      - {names: [ev_async_send], does: [trigger], handle: arg1, source: arg0}
      - {names: [ev_async_stop], does: [stop], handle: arg1}

  - name: signal watcher
    kind: signals
    calls:
      - {names: [ev_signal_start], does: [belong], handle: arg1, source: arg0}
      - {names: [ev_signal_start], does: [watch-signal, await-signal], handle: arg1, signal: arg1,
         field: signum, callback: arg1}
      - {names: [ev_signal_stop], does: [stop], handle: arg1}
