version: 1
library: libshout
headers: [shout/shout.h]
packages: [shout]

resources:
  - name: stream
    kind: client
    calls:
      - {names: [shout_new], does: [belong], handle: result}
      - {names: [shout_open], does: [start]}
      - {names: [shout_close], does: [close]}
