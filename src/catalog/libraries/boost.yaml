version: 1
library: Boost.Thread, Signals2 and Boost's wrappers
headers: [boost/atomic.hpp, boost/bind/bind.hpp, boost/enable_shared_from_this.hpp,
          boost/function.hpp, boost/make_shared.hpp, boost/optional.hpp,
          boost/ptr_container/ptr_container.hpp, boost/scoped_ptr.hpp, boost/signals2.hpp,
          boost/thread.hpp,
          boost/thread/scoped_thread.hpp, boost/thread/sync_queue.hpp,
          boost/thread/thread_guard.hpp]
namespaces: [boost]
prefixes: ["boost::"]

resources:
  # Depending on BOOST_THREAD_VERSION, the destructor detaches or calls
  # terminate. Neither stops the thread.
  - name: thread
    kind: thread
    runs-on: own-thread
    types: [thread, thread_group]
    calls:
      - {names: ["thread::constructor"], when: {min-arguments: 1}, does: [start],
         callback: any, passes: rest, fix: {wait: $.join(), if: $.joinable()}}
      - {names: ["thread_group::create_thread"], does: [start], callback: arg0,
         fix: {wait: $.join_all()}}
      - {names: ["thread_group::add_thread", "thread_guard::constructor"], does: [escape],
         handle: arg0}
      - {names: [.interrupt, .interrupt_all], does: [interrupt]}
      - {names: [.join, .join_all], does: [wait]}
      - {names: [.timed_join, .try_join_for, .try_join_until], does: [wait, timed]}
      - {names: [.detach], does: [detach]}
      - {names: [.swap], means: swap}
      - {names: ["this_thread::interruption_requested"], does: [poll], handle: none}
      - {names: ["this_thread::interruption_point", "this_thread::sleep",
                 "this_thread::sleep_for", "this_thread::sleep_until",
                 "concurrent::sync_queue::pull", "concurrent::sync_queue::wait_pull",
                 "barrier::wait"],
         does: [checkpoint], handle: none}

  # A template argument decides whether the destructor interrupts; assume it
  # does.
  - name: thread
    kind: thread
    runs-on: own-thread
    types: [scoped_thread, strict_scoped_thread]
    destructor: [interrupt, wait]
    calls:
      - {names: [.constructor], when: {argument: arg0, types: [thread]}, does: [escape],
         handle: arg0}
      - {names: [.constructor], when: {min-arguments: 1}, does: [start],
         callback: arg0, passes: rest}
      - {names: [.interrupt], does: [interrupt]}
      - {names: [.join], does: [wait]}

  - name: condition variable
    kind: condition
    types: [condition_variable, condition_variable_any]
    fix: {wake: $.notify_all()}
    calls:
      - {names: [.wait], does: [block, checkpoint], source: arg0, until: arg1}
      - {names: [.timed_wait, .wait_for, .wait_until], does: [block, timed, checkpoint],
         source: arg0, until: last}
      - {names: [.notify_all], does: [wake]}
      - {names: [.notify_one], does: [wake-one]}

  - name: mutex
    kind: mutex
    types: [mutex, recursive_mutex, timed_mutex, shared_mutex]
    calls:
      - {names: [.lock], does: [lock]}
      - {names: [.lock_shared], does: [lock, shared]}
      - {names: [.unlock, .unlock_shared], does: [unlock]}

  # A plain connection stays connected when it is destroyed.
  - name: subscription
    kind: consumer
    runs-on: unknown
    recurs: true
    types: ["signals2::connection"]
    tracked-by: ["signals2::trackable"]
    fix: {end: $.disconnect()}
    calls:
      - {names: ["signals2::signal::connect"], does: [start], handle: result,
         source: receiver, callback: any}
      - {names: ["signals2::connection::disconnect"], does: [stop]}
      - {names: ["signals2::signal::disconnect", "signals2::signal::disconnect_all_slots"],
         does: [stop-attached]}

  - name: subscription
    kind: consumer
    types: ["signals2::scoped_connection"]
    destructor: [stop]
    calls:
      - {names: [.release], means: move}
      - {names: [.constructor], when: {arguments: 1}, means: assign}

wrappers:
  - holds: function
    types: [function, "signals2::slot"]
    calls:
      - {names: ["function::operator()"], means: invoke}

  - holds: lock
    types: [lock_guard, unique_lock]
    calls:
      - {names: [.constructor], when: {arguments: 1}, does: [lock], handle: arg0}
      - {names: [.lock], does: [lock]}
      - {names: [.unlock], does: [unlock]}

  - holds: lock
    types: [shared_lock]
    calls:
      - {names: [.constructor], when: {arguments: 1}, does: [lock, shared], handle: arg0}
      - {names: [.unlock], does: [unlock]}

  - holds: unique
    types: [scoped_ptr]
    calls:
      - {names: [.get], means: same}
      - {names: [.operator bool], means: read}
      - {names: [.reset], means: assign}

  - holds: shared
    types: [shared_ptr]
    calls:
      - {names: [.get, static_pointer_cast, dynamic_pointer_cast,
                 "enable_shared_from_this::shared_from_this"], means: same}
      - {names: [.operator bool], means: read}
      - {names: [.reset], means: assign}
      - {names: [.swap], means: swap}
      - {names: [make_shared], means: create}

  - holds: weak
    types: [weak_ptr]
    calls:
      - {names: [.lock], means: same}

  - holds: optional
    types: [optional]
    calls:
      - {names: [.get, .value], means: same}
      - {names: [.has_value, .operator bool], means: read}
      - {names: [.reset], means: assign}
      - {names: [.emplace], means: emplace}

  - holds: elements
    types: [ptr_vector, ptr_list, ptr_deque]
    calls:
      - {names: ["ptr_container_detail::reversible_ptr_container::begin"], means: first}
      - {names: ["ptr_sequence_adapter::operator[]", "ptr_sequence_adapter::at",
                 "ptr_sequence_adapter::front", "ptr_sequence_adapter::back"], means: element}
      - {names: ["ptr_container_detail::reversible_ptr_container::empty",
                 "ptr_container_detail::reversible_ptr_container::size",
                 "ptr_container_detail::reversible_ptr_container::end"], means: read}
      - {names: ["ptr_sequence_adapter::push_back"], means: insert, appends: true}
      - {names: ["ptr_container_detail::reversible_ptr_container::clear"], means: erase}

  - holds: view
    types: [reference_wrapper]
    calls:
      - {names: [.get, ref, cref], means: same}

  - holds: cell
    types: ["atomics::atomic"]
    calls:
      - {names: [.load, .operator T], means: same}
      - {names: [.store], means: assign}
      - {names: [.exchange], means: exchange}

calls:
  - {names: [bind], means: bind}
  - {names: [move], when: {arguments: 1}, means: move}
