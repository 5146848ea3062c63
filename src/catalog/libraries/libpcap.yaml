version: 1
library: libpcap
headers: [pcap/pcap.h]
packages: [libpcap]

resources:
  - name: capture
    kind: client
    fix: {end: pcap_close($), unset: nullptr}
    calls:
      - {names: [pcap_open_live, pcap_open_offline, pcap_open_dead, pcap_create],
         does: [start], handle: result}
      - {names: [pcap_close], does: [close]}
      # A live capture needs a count above 0 to return, even in non-blocking
      # mode.
      - {names: [pcap_loop], when: {argument: arg1, below: 1}, does: [serve]}
      # Its time-out may never expire while no packets arrive.
      - {names: [pcap_dispatch], does: [block, finite]}
      - {names: [pcap_breakloop], does: [wake]}
      - {names: [pcap_setnonblock], does: [unblock]}

signal-unsafe: [pcap_close]
