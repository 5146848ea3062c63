version: 1
library: SQLite
headers: [sqlite3.h]
packages: [sqlite3]
prefixes: [sqlite3]

resources:
  - name: database
    kind: client
    fix: {end: sqlite3_close($), unset: nullptr}
    calls:
      - {names: [sqlite3_open, sqlite3_open16, sqlite3_open_v2], does: [start], handle: out1,
         open-on-failure: true}
      - {names: [sqlite3_close, sqlite3_close_v2], does: [close]}
