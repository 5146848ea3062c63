# Uses every key and every value of version 1. Users have files like it, so it
# is never edited: a later release must read it as it is.
version: 1
library: Acme
headers: [acme.h]
packages: [acme]
namespaces: [acme]
prefixes: ["acme::"]

resources:
  - name: metronome
    kind: timer
    runs-on: own-thread
    recurs: true
    types: [Metronome]
    fix: {end: $.mute(), wait: $.settle(), if: $.ticking(), include: acme.h}
    calls:
      - {names: [.every], does: [start], callback: arg1}
      - {names: [.justOnce], does: [once]}
      - {names: [.mute], does: [stop]}
      - {names: [.settle], does: [wait]}

  - name: link
    kind: client
    ends-after: [feed]
    fix: {end: "acme::hangUp($)", unset: nullptr}
    calls:
      - {names: [dial], does: [start], handle: out1}
      - {names: [hangUp], does: [close]}
      - {names: [setMode], when: {argument: arg1, has-bits: 4}, does: [unblock]}
      - {names: [receive], when: {argument: last, lacks-bits: 2}, does: [block]}
      - {names: [donate], does: [escape]}

  - name: fibre
    kind: thread
    runs-on: own-thread
    types: [Fibre]
    destructor: [abort]
    calls:
      - {names: [.constructor], when: {min-arguments: 1}, does: [start], callback: arg0,
         passes: rest, entry: run, inherited: true}
      - {names: [.plead], does: [request]}
      - {names: [isPleaded], does: [poll], handle: none}
      - {names: [.jolt], does: [interrupt]}
      - {names: [yield], does: [checkpoint], handle: none}
      - {names: [.abandon], does: [detach]}

  - name: errand
    kind: task
    calls:
      - {names: [dispatch], does: [start], handle: result, callback: any}
      - {names: [collect], when: {argument: arg1, differs: 0}, does: [wait, timed]}

  - name: crew
    kind: pool
    calls:
      - {names: [dismissAll], does: [stop], handle: everything}

  - name: feed
    kind: consumer
    runs-on: unknown
    calls:
      - {words: [follow], beside: [unfollow], receiver-named: [feed], strict-only: true,
         even-if-visible: true, does: [start], handle: id, source: receiver}

  - name: kiosk
    kind: server
    runs-on: loop
    types: [Kiosk]
    calls:
      - {names: [.open], does: [start, serve], emits: visit, source: "implicit:wheel", field: wheel}
      - {names: [.on], does: [attach], signal: arg0, callback: arg1}
      - {names: [.ring], does: [trigger]}
      - {names: [.moveTo], does: [belong, adopt], source: arg0}
      - {names: [.remember], does: [keep], passes: arg0}

  - name: wheel
    kind: loop
    calls:
      - {names: [spin], does: [serve], handle: implicit}
      - {names: [defer], does: [post], handle: implicit, callback: arg0}
      - {names: [brake], does: [stop-attached], handle: implicit}

  - {name: chock, kind: loop-guard, types: [Chock], destructor: [stop]}

  - name: bell
    kind: condition
    types: [Bell]
    fix: {wake: $.ringAll()}
    calls:
      - {names: [.listen], when: {arguments: 2}, does: [block], source: arg0, until: arg1}
      - {names: [.ringAll], does: [wake]}
      - {names: [.ringOne], does: [wake-one]}

  - name: latch
    kind: mutex
    types: [Latch]
    calls:
      - {names: [.take], when: {argument: arg0, equals: 1}, does: [lock, shared]}
      - {names: [.give], when: {argument: arg0, types: ["acme::Token"]}, does: [unlock]}

  - name: traps
    kind: signals
    types: [Traps]
    calls:
      - {names: [.add], does: [watch-signal], signal: arg0, fix: {signal: call}}
      - {names: [.addAll], does: [watch-signal], signal: any, fix: {signal: argument}}
      - {names: [.await], does: [await-signal]}

wrappers:
  - holds: unique
    types: [Box]
    calls:
      - {names: [.peek], means: same}
      - {names: [.yield], means: move}
      - {names: [.isFull], means: read}
      - {names: [.fill], means: assign}
      - {names: [.trade], means: exchange}
      - {names: [.swap], means: swap}
      - {names: [makeBox], means: create}
  - holds: elements
    types: [Shelf]
    content: 1
    fields: [item]
    sequences: ["acme::Shelf"]
    calls:
      - {names: [.top], means: element}
      - {names: [.put], means: insert}
      - {names: [.build], means: emplace}
      - {names: [.sweep], means: erase}
      - {names: [deleteAll], means: delete}
  - holds: function
    types: [Action]
    calls:
      - {names: [tie], means: bind}
      - {names: [.perform], means: invoke}
  - {holds: shared, types: [Share]}
  - {holds: weak, types: [Glimpse]}
  - {holds: optional, types: [Maybe]}
  - {holds: view, types: [Window]}
  - {holds: cell, types: [Cell]}
  - {holds: lock, types: [Hold]}

calls:
  - {names: [armShutdown], does: [hook], handle: none}
  - {names: [disarmShutdown], does: [unhook], handle: none}
  - {names: [showWindow], does: [gui], handle: none}
  - {names: [ask], does: [prompt], handle: none}
  - {names: ["::acme_die"], does: [exit], handle: none}
  - {names: [onExit], does: [at-exit], handle: none, callback: arg0}

methods:
  bootstrap: [ignite]
  shutdown: [douse]
  also-ends: [smother]
  waits: [linger]
  lead: [kindly]
  hooks: [armEverything]
  may-hook: [trap]
  starts: [ignite]
  stops: [douse]
  start-phases: [atDawn]
  stop-phases: [atDusk, atNight]
