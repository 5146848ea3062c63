version: 1
library: oneTBB
headers: [oneapi/tbb/concurrent_queue.h, oneapi/tbb/mutex.h, oneapi/tbb/spin_mutex.h,
          oneapi/tbb/task_group.h]
packages: [tbb]
# A class moves to the next `d` namespace above whenever its layout changes.
namespaces: [tbb, "tbb::detail::d1", "tbb::detail::d2", "tbb::detail::d3"]
prefixes: ["tbb::"]

resources:
  # Its destructor throws if there are tasks that were not waited for.
  - name: task group
    kind: task
    runs-on: own-thread
    types: [task_group]
    destructor: [abort]
    fix: {wait: $.wait()}
    calls:
      - {names: [.run], does: [start], callback: arg0}
      - {names: [.run_and_wait], means: invoke, handle: arg0}
      - {names: [.wait, .run_and_wait], does: [wait]}
      - {names: [.cancel, "task_group_context::cancel_group_execution"], does: [request]}
      - {names: [is_current_task_group_canceling], does: [poll], handle: none}

  - name: queue
    kind: condition
    types: [concurrent_bounded_queue]
    calls:
      - {names: [.pop], does: [block]}
      - {names: [.push, .emplace, .try_push, .try_emplace], does: [wake-one]}
      - {names: [.set_capacity], does: [limit]}
      - {names: [.push, .emplace], does: [fill]}
      - {names: [.try_pop, .clear], does: [unblock]}
      - {names: [.abort], does: [wake, fleeting]}

  - name: mutex
    kind: mutex
    types: [mutex, spin_mutex]
    calls:
      - {names: [.lock], does: [lock]}
      - {names: [.unlock], does: [unlock]}

wrappers:
  - holds: lock
    types: [unique_scoped_lock]
    calls:
      - {names: [.constructor], when: {arguments: 1}, does: [lock], handle: arg0}
      - {names: [.release], does: [unlock]}
