version: 1
library: hiredis
headers: [hiredis/async.h, hiredis/hiredis.h]
packages: [hiredis]

resources:
  - name: connection
    kind: client
    calls:
      - {names: [redisConnect, redisConnectWithTimeout, redisConnectNonBlock, redisConnectUnix,
                 redisConnectUnixWithTimeout], does: [start], handle: result,
         fix: {end: redisFree($), unset: nullptr}}
      - {names: [redisAsyncConnect, redisAsyncConnectUnix], does: [start], handle: result}
      - {names: [redisFree, redisAsyncFree, redisAsyncDisconnect], does: [close]}
