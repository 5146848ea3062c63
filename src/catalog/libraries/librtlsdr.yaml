version: 1
library: librtlsdr
headers: [rtl-sdr.h]

resources:
  - name: receiver
    kind: client
    fix: {end: rtlsdr_close($), unset: nullptr}
    calls:
      - {names: [rtlsdr_open], does: [start], handle: out0}
      - {names: [rtlsdr_close], does: [close]}
      - {names: [rtlsdr_read_async, rtlsdr_wait_async], does: [serve, post], callback: arg1,
         passes: arg2}
      - {names: [rtlsdr_cancel_async], does: [wake]}
