version: 1
library: SQLite
headers: [sqlite3.h]
packages: [sqlite3]
prefixes: [sqlite3]

resources:
  - name: database
    kind: client
    ends-after: [statement]
    fix: {end: sqlite3_close($), unset: nullptr}
    calls:
      - {names: [sqlite3_open, sqlite3_open16, sqlite3_open_v2], does: [start], handle: out1,
         open-on-failure: true}
      - {names: [sqlite3_close], does: [close]}

  # Unlike sqlite3_close, this defers the close until the last statement is
  # gone.
  - name: database
    kind: client
    calls:
      - {names: [sqlite3_close_v2], does: [close]}

  - name: statement
    kind: client
    calls:
      - {names: [sqlite3_prepare, sqlite3_prepare_v2], does: [belong], handle: out3, source: arg0}
      - {names: [sqlite3_prepare_v3], does: [belong], handle: out4, source: arg0}
      - {names: [sqlite3_finalize], does: [close]}

signal-unsafe: [sqlite3_close, sqlite3_close_v2, sqlite3_exec, sqlite3_finalize]
