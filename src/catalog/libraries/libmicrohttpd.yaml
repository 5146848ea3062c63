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
      - {names: [MHD_start_daemon, MHD_start_daemon_va], does: [start], handle: result,
         callback: arg4, passes: arg5}
      - {names: [MHD_quiesce_daemon], means: read}
      - {names: [MHD_stop_daemon], does: [stop, wait, close]}
