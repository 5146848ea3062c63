version: 1
library: C11 threads
headers: [threads.h]

resources:
  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    fix: {wait: "thrd_join($, nullptr)", unset: "{}"}
    calls:
      - {names: [thrd_create], does: [start], handle: out0, callback: arg1, passes: arg2}
      - {names: [thrd_join], does: [wait]}
      - {names: [thrd_detach], does: [detach]}
      - {names: [thrd_exit], does: [exit], handle: none}

  - name: mutex
    kind: mutex
    calls:
      - {names: [mtx_lock], does: [lock]}
      - {names: [mtx_unlock], does: [unlock]}
      - {names: [mtx_destroy], does: [close]}

  - name: condition variable
    kind: condition
    fix: {wake: cnd_broadcast(&$)}
    calls:
      - {names: [cnd_wait], does: [block], source: arg1}
      - {names: [cnd_timedwait], does: [block, timed], source: arg1}
      - {names: [cnd_broadcast], does: [wake]}
      - {names: [cnd_signal], does: [wake-one]}
      - {names: [cnd_destroy], does: [close]}

signal-unsafe: [thrd_create, cnd_signal, cnd_broadcast, cnd_wait, cnd_timedwait]
