version: 1
library: hiredis
headers: [hiredis/async.h, hiredis/hiredis.h]
packages: [hiredis]

resources:
  - name: connection
    kind: client
    calls:
      - {names: [redisConnect, redisConnectWithTimeout, redisConnectNonBlock, redisConnectUnix,
                 redisConnectUnixWithTimeout, redisConnectUnixNonBlock, redisConnectBindNonBlock,
                 redisConnectBindNonBlockWithReuse, redisConnectFd], does: [start], handle: result,
         fix: {end: redisFree($), unset: nullptr}}
      - {names: [redisAsyncConnect, redisAsyncConnectUnix], does: [start], handle: result}
      - {names: [redisFree, redisAsyncFree, redisAsyncDisconnect], does: [close]}
      - {names: [redisConnectFd], does: [escape]}
      - {names: [redisGetReply], does: [block, finite]}
      - {names: [redisAppendCommand, redisAppendCommandArgv, redisvAppendCommand,
                 redisAppendFormattedCommand], does: [wake]}
      - {names: [redisSetTimeout], does: [unblock]}
      - {names: [redisConnectNonBlock, redisConnectUnixNonBlock, redisConnectBindNonBlock,
                 redisConnectBindNonBlockWithReuse], does: [unblock], handle: none}

signal-unsafe: [redisFree]
