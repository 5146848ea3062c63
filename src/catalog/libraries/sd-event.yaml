version: 1
library: sd-event
headers: [systemd/sd-daemon.h, systemd/sd-event.h]
packages: [libsystemd]

resources:
  - name: event loop
    kind: loop
    calls:
      - {names: [sd_event_new, sd_event_default], does: [belong], handle: out0}
      - {names: [sd_event_loop], does: [serve]}
      - {names: [sd_event_exit], does: [stop]}
      - {names: [sd_event_unref], does: [close, shared]}
      - {names: [sd_event_unrefp], does: [close, shared], handle: out0}
      - {names: [sd_event_source_get_event], means: same, handle: none, source: arg0}

  - name: event source
    kind: timer
    calls:
      - {names: [sd_event_add_time, sd_event_add_time_relative], does: [start], handle: out1,
         source: arg0, callback: arg5, passes: arg6}
      - {names: [sd_event_source_unref, sd_event_source_disable_unref], does: [stop]}
      - {names: [sd_event_source_unrefp, sd_event_source_disable_unrefp], does: [stop],
         handle: out0}

  - name: event source
    kind: consumer
    recurs: true
    calls:
      - {names: [sd_event_add_io], does: [start], handle: out1, source: arg0, callback: arg4,
         passes: arg5}
      # 0 is SD_EVENT_OFF, and -1 SD_EVENT_ONESHOT.
      - {names: [sd_event_source_set_enabled], when: {argument: arg1, equals: 0}, does: [stop]}
      - {names: [sd_event_source_set_enabled], when: {argument: arg1, below: 0}, does: [once]}

  # A null handler makes the loop exit.
  - name: signal handler
    kind: signals
    calls:
      - {names: [sd_event_set_signal_exit], when: {argument: arg1, differs: 0}, does: [hook]}
      - {names: [sd_event_add_signal], does: [watch-signal], signal: arg2, callback: arg3,
         passes: arg4}
      - {names: [sd_event_add_signal], does: [await-signal]}

calls:
  - {names: [sd_notify, sd_notifyf], does: [daemon], handle: none}
