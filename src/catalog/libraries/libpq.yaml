version: 1
library: libpq
headers: [libpq-fe.h]
packages: [libpq]

resources:
  - name: connection
    kind: client
    fix: {end: PQfinish($), unset: nullptr}
    calls:
      - {names: [PQconnectdb, PQconnectdbParams, PQconnectStart, PQconnectStartParams,
                 PQsetdbLogin], does: [start], handle: result}
      - {names: [PQfinish], does: [close]}

signal-unsafe: [PQfinish]
