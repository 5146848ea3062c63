# What the names of a project's own methods mean. Entries with `words` apply
# where the body is not visible; a visible body takes precedence over the name.
version: 1
library: Naming conventions

methods:
  bootstrap: [start, init, initialize, initialise, open, connect, run, listen,
              setUp, launch, begin, subscribe, activate, serve]
  shutdown: [stop, shutdown, close, disconnect, cleanup, terminate, tearDown]
  also-ends: [abort, cancel, deactivate, deinit, deinitialize, destroy, dispose,
              drain, end, exit, finalize, finalise, fini, finish, halt,
              interrupt, kill, quit, release, term, unbind, uninit,
              uninitialize, unload, unregister, unsubscribe]
  waits: [join, wait, await]
  lead: [do, "on", handle, request, signal, async, sync, try, force, safe,
         graceful, internal, pre, post]
  starts: [start, listen, init, initialize, initialise, open, launch, serve]
  stops: [stop, shutdown, close, terminate]
  makes: [new, create, alloc, make, boot, spawn]
  frees: [free, delete, destroy, clean]
  removes: [remove, cancel, unregister, deregister, unsubscribe, unwatch, del, delete, kill, clear,
            detach, disconnect, erase, "off", stop]
  restarts: [restart, reconnect, reload, reopen, "operator="]
  start-phases: [onModuleInit, onApplicationBootstrap]
  stop-phases: [onModuleDestroy, beforeApplicationShutdown, onApplicationShutdown]
  hooks: [enableShutdownHooks]
  may-hook: [signal, signals, sigterm, sigHandler, sigAction]

resources:
  - name: connection
    kind: client
    calls:
      - {words: [connect], beside: [disconnect], does: [start]}
      - {words: [open, connect], beside: [close], strict-only: true, does: [start]}
      - {words: [disconnect, close], does: [close]}

  - name: subscription
    kind: consumer
    runs-on: unknown
    recurs: true
    calls:
      - {words: [subscribe], beside: [unsubscribe], even-if-visible: true,
         does: [start], handle: id, source: receiver, callback: any}
      - {words: [unsubscribe], even-if-visible: true, does: [stop], handle: id}

  - name: timer
    kind: timer
    recurs: true
    calls:
      - {words: [setInterval], beside: [clearInterval], even-if-visible: true,
         does: [start], handle: result, source: receiver, callback: any}
      - {words: [clearInterval], even-if-visible: true, does: [stop], handle: id}
      - {words: [schedule], beside: [cancel], even-if-visible: true,
         does: [start], handle: result, source: receiver, callback: any}
      - {words: [cancel], even-if-visible: true, does: [stop], handle: id}
      - {words: [start], beside: [stop], receiver-named: [timer], does: [start],
         callback: any}

  - name: server
    kind: server
    runs-on: unknown
    recurs: true
    calls:
      - {words: [start], beside: [stop], receiver-named: [server], does: [start],
         callback: any}

  - name: worker
    kind: consumer
    runs-on: unknown
    recurs: true
    calls:
      - {words: [start], beside: [stop], does: [start], callback: any,
         receiver-named: [worker, consumer, scheduler, poller]}
      - {words: [start], beside: [stop], strict-only: true, does: [start],
         callback: any}
      - {words: [stop, shutdown, terminate], does: [stop]}
