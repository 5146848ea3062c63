# Uses every key and every value that version 1 has gained since catalog.yaml.
# Add to it when the format grows, and change nothing that is there.
version: 1
library: Acme, with later keys
namespaces: [acme]
gcc-only-macros: [ACME_HAS_COROUTINES]

resources:
  - name: strand
    kind: thread
    runs-on: own-thread
    joins-once: true
    types: [Strand]
    calls:
      - {names: [.launch], when: {defined: ACME_MODERN}, does: [start], callback: arg0}
      - {names: [.spawn], when: {undefined: ACME_MODERN}, does: [start], callback: arg0}
      - {names: [.result], does: [wait, rethrow]}
      - {names: [.isLive], means: alive}
      - {names: [.moveTo], does: [belong], source: arg0, accessor: strand}

  - name: alarm
    kind: timer
    needs-close: true
    tracked-by: ["acme::Tracked"]
    calls:
      - {names: [arm], does: [start], handle: result, callback: arg0, identifies: true}
      - {names: [disarm], does: [stop, pending-only, threaded]}
      - {names: [discard], does: [stop, close, lingers, not-reentrant]}
      - {names: [onDiscard], does: [releases], callback: arg1}
      - {names: [watch], does: [attach], handle: arg0, callback: arg1, unowned: true,
         fix: {context: "acme::Tracked"}}

  - name: tap
    kind: client
    calls:
      - {names: [openTap], does: [start], handle: out1, open-on-failure: true}
      - {names: [leaveGroup], does: [close, partial]}
      - {names: [drain], when: {argument: arg1, below: 1}, does: [block, finite]}
      - {names: [sip], when: {argument: arg1, above: 0}, does: [block, timed]}
      - {names: [label], does: [reliable]}
      - {names: [splash], does: [wake, fleeting]}

  - name: bell
    kind: condition
    fix: {lock: hold($), unlock: release($)}
    calls:
      - {names: [listen], does: [block],
         when: {argument: arg1, field: mode, equals: 1, and: [{argument: arg2, differs: 0}]}}

  - {name: taps, kind: descriptors, calls: [{names: [select], does: [block]}]}

  - name: crew
    kind: pool
    runs-on: own-thread
    serves: [alarm]
    calls: [{names: [muster], does: [start], handle: result}]

  - name: chute
    kind: condition
    calls:
      - {names: [narrow], does: [limit]}
      - {names: [load], does: [fill]}

  - name: snares
    kind: signals
    calls:
      - {names: [snare], does: [watch-signal, await-signal, in-signal, restarts], handle: none,
         signal: arg0, callback: arg1}
      - {names: [hold], does: [mask]}
      - {names: [take], does: [await-signal, needs-mask, serve]}

wrappers:
  - holds: elements
    types: [Rack]
    calls:
      - {names: [.append], means: insert, appends: true}
      - {names: [.head], means: first}
      - {names: [.tail], means: last}
      - {names: [shuffle], means: reorder}
      - {names: [each], means: visit}

  - holds: cell
    types: [Latch]
    calls: [{names: [.trySet], means: compare-exchange}]

calls:
  - {names: [split], does: [fork], handle: none}
  - {names: [hasTerminal], does: [interactive], handle: none}
  - {names: [goBackground], does: [daemon], handle: none}
  - {names: [doze], does: [sleep], handle: none}
  - {names: [become], does: [exec], handle: none}

methods:
  makes: [forge]
  frees: [melt]
  removes: [withdraw]
  restarts: [rekindle]

signal-unsafe: [journal]
signal-unsafe-if-strict: [say]
