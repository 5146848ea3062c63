version: 1
library: libmicrohttpd
headers: [microhttpd.h]
packages: [libmicrohttpd]

resources:
  - name: server
    kind: server
    runs-on: own-thread
    recurs: true
    fix: {end: MHD_stop_daemon($), unset: nullptr}
    calls:
      # 8 is MHD_USE_INTERNAL_POLLING_THREAD. The test for a value above 2^32
      # matches only flags that are not known.
      - {names: [MHD_start_daemon, MHD_start_daemon_va], when: {argument: arg0, has-bits: 8},
         does: [start], handle: result, callback: arg4, passes: arg5}
      - {names: [MHD_start_daemon, MHD_start_daemon_va], when: {argument: arg0, above: 4294967296},
         does: [start], handle: result, callback: arg4, passes: arg5}
      - {names: [MHD_quiesce_daemon], means: read}
      - {names: [MHD_stop_daemon], does: [stop, wait, close]}

  # Without a thread of its own, it calls its handlers only from MHD_run.
  - name: server
    kind: server
    recurs: true
    fix: {end: MHD_stop_daemon($), unset: nullptr}
    calls:
      - {names: [MHD_start_daemon, MHD_start_daemon_va], when: {argument: arg0, lacks-bits: 8},
         does: [start], handle: result}
