version: 1
library: C++ standard library
headers: [algorithm, any, array, atomic, condition_variable, deque, forward_list, fstream,
          functional, future, istream, latch, list, map, memory, mutex, optional, queue,
          semaphore, set, shared_mutex, span, sstream, stack, stop_token, string, thread, tuple,
          unordered_map, unordered_set, utility, variant, vector]
namespaces: [std]

resources:
  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    types: [thread]
    destructor: [abort]
    fix: {wait: $.join(), if: $.joinable()}
    calls:
      - {names: [.constructor], when: {min-arguments: 1}, does: [start],
         callback: arg0, passes: rest}
      - {names: [.join], does: [wait]}
      - {names: [.detach], does: [detach]}
      - {names: [.joinable], means: alive}
      - {names: [.native_handle], means: same}
      - {names: [.swap], means: swap}

  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    types: [jthread]
    destructor: [request, wait]
    fix: {wait: $.join(), if: $.joinable()}
    calls:
      - {names: [.constructor], when: {min-arguments: 1}, does: [start],
         callback: arg0, passes: rest}
      - {names: [.request_stop, "stop_source::request_stop"], does: [request]}
      - {names: ["stop_token::stop_requested", "stop_source::stop_requested"],
         does: [poll]}
      - {names: [.join], does: [wait]}
      - {names: [.detach], does: [detach]}
      - {names: [.joinable], means: alive}
      - {names: [.native_handle, .get_stop_source], means: same}
      - {names: [.swap], means: swap}

  # The destructor waits only for a future that std::async returned.
  - name: task
    kind: task
    runs-on: own-thread
    types: [future, shared_future]
    destructor: [wait]
    fix: {wait: $.wait(), if: $.valid()}
    calls:
      # 2 is launch::deferred.
      - {names: [async], when: {argument: arg0, differs: 2}, does: [start], handle: result,
         callback: any, passes: rest}
      - {names: [.wait], does: [wait]}
      - {names: [.get], does: [wait, rethrow]}
      - {names: [.wait_for, .wait_until], does: [wait, timed]}
      - {names: [.share, "promise::get_future"], means: same}
      - {names: ["shared_future::constructor"], when: {arguments: 1},
         means: move, handle: arg0}
      - {names: ["promise::set_value", "promise::set_value_at_thread_exit"], does: [wake]}

  - name: condition variable
    kind: condition
    types: [condition_variable, condition_variable_any]
    fix: {wake: $.notify_all(), lock: "std::lock_guard<std::mutex> lock($)"}
    calls:
      - {names: [.wait], when: {arguments: 1}, does: [block], source: arg0}
      - {names: [.wait], when: {arguments: 2}, does: [block], source: arg0, until: arg1}
      - {names: [.wait], when: {arguments: 3}, does: [poll, block, timed], until: last}
      - {names: [.wait_for, .wait_until], does: [block, timed], source: arg0, until: last}
      - {names: [.notify_all, notify_all_at_thread_exit], does: [wake]}
      - {names: [.notify_one], does: [wake-one]}

  - name: semaphore
    kind: condition
    types: [counting_semaphore, latch]
    calls:
      - {names: [.acquire, .wait], does: [block]}
      - {names: [.try_acquire_for, .try_acquire_until], does: [block, timed]}
      - {names: [.release, .count_down, .arrive_and_wait], does: [wake]}

  - name: mutex
    kind: mutex
    types: [mutex, recursive_mutex, timed_mutex, recursive_timed_mutex,
            shared_mutex, shared_timed_mutex]
    calls:
      - {names: [.lock], does: [lock]}
      - {names: [.lock_shared], does: [lock, shared]}
      - {names: [lock], does: [lock], handle: any}
      - {names: [.unlock, .unlock_shared], does: [unlock]}

  # A stream closes itself, so opening one is not a start.
  - name: file
    kind: client
    calls:
      - {names: ["basic_ofstream::close", "basic_ifstream::close", "basic_fstream::close"],
         does: [close]}

wrappers:
  - holds: lock
    types: [lock_guard, unique_lock]
    calls:
      - {names: [.constructor], when: {arguments: 1}, does: [lock], handle: arg0}
      - {names: [.constructor], when: {argument: arg1, types: [adopt_lock_t]},
         does: [lock], handle: arg0}
      - {names: [.constructor], when: {argument: arg1, types: [try_to_lock_t]},
         does: [lock, timed], handle: arg0}
      - {names: [.try_lock, .try_lock_for, .try_lock_until], does: [lock, timed]}
      - {names: [.lock], does: [lock]}
      - {names: [.unlock], does: [unlock]}

  - holds: lock
    types: [scoped_lock]
    calls:
      - {names: [.constructor], does: [lock], handle: any}

  - holds: lock
    types: [shared_lock]
    calls:
      - {names: [.constructor], when: {arguments: 1}, does: [lock, shared], handle: arg0}
      - {names: [.lock], does: [lock, shared]}
      - {names: [.unlock], does: [unlock]}

  - holds: unique
    types: [unique_ptr]
    calls:
      - {names: [.get], means: same}
      - {names: [.operator bool], means: read}
      - {names: [.release], means: move}
      - {names: [.reset], means: assign}
      - {names: [.swap], means: swap}
      - {names: [make_unique], means: create}

  - holds: shared
    types: [shared_ptr]
    calls:
      - {names: [.get, static_pointer_cast, dynamic_pointer_cast, const_pointer_cast,
                 "enable_shared_from_this::shared_from_this",
                 "enable_shared_from_this::weak_from_this"], means: same}
      - {names: [.operator bool], means: read}
      - {names: [.reset], means: assign}
      - {names: [.swap], means: swap}
      - {names: [make_shared], means: create}

  - holds: weak
    types: [weak_ptr]
    calls:
      - {names: [.lock], means: same}

  # A stop_token, and each copy of a stop_source, alias the original source.
  - holds: weak
    types: [stop_source, stop_token]
    calls:
      - {names: ["stop_source::get_token"], means: same}

  - holds: optional
    types: [optional]
    calls:
      - {names: [.value, .value_or], means: same}
      - {names: [.has_value, .operator bool], means: read}
      - {names: [.reset], means: assign}
      - {names: [.emplace], means: emplace}
      - {names: [.swap], means: swap}
      - {names: [make_optional], means: create}
      - {names: [.constructor], when: {argument: arg0, types: [in_place_t]}, means: emplace,
         source: arg0}

  - holds: elements
    types: [vector, deque, list, forward_list, array, set, multiset,
            unordered_set, queue, priority_queue, stack]
    sequences: ["std::vector", "std::deque", "std::list", "std::array"]
    calls:
      - {names: [.begin, .cbegin, begin], means: first}
      - {names: [.rbegin, .crbegin, rbegin], means: last}
      - {names: [.front, .back, .top, .at, .data, .find, find, find_if, remove_if],
         means: element}
      - {names: [sort, stable_sort, reverse, rotate, shuffle, partition, stable_partition],
         means: reorder}
      - {names: [for_each], when: {arguments: 3}, means: visit}
      - {names: [.empty, .size, .count, .contains, .end, .cend], means: read}
      - {names: [.push_back], means: insert, appends: true}
      - {names: [.emplace_back], means: emplace, appends: true}
      - {names: [.push_front, .push, .insert], means: insert}
      - {names: [.emplace_front, .emplace], means: emplace}
      - {names: [.clear, .erase, .pop_back, .pop_front, .pop, .remove, .remove_if,
                 erase, erase_if], means: erase}
      - {names: [.resize], when: {argument: arg0, equals: 0}, means: erase}
      - {names: [.swap], means: swap}

  - holds: elements
    types: [map, multimap, unordered_map, unordered_multimap]
    content: 1
    calls:
      - {names: [.begin, .cbegin, .rbegin, .at, .find, .lower_bound, .upper_bound, .extract],
         means: element}
      - {names: [.empty, .size, .count, .contains, .end, .cend], means: read}
      - {names: [.insert, .insert_or_assign], means: insert}
      - {names: [.emplace, .try_emplace], means: emplace, source: arg0}
      - {names: [.clear, .erase], means: erase}
      - {names: [.swap], means: swap}

  # The node that extract() returns. libstdc++ and libc++ name its type differently.
  - holds: view
    types: [_Node_handle, __map_node_handle_specifics]
    content: 1
    calls:
      - {names: [.mapped, .value], means: same}

  # A map entry or an insertion's result is treated as the mapped value.
  - holds: optional
    types: [pair]
    content: 1
    fields: [first, second]
    calls:
      - {names: [make_pair, .constructor], means: move, handle: last}
      - {names: [get], means: same}

  - holds: view
    types: [reference_wrapper, span, initializer_list]
    calls:
      - {names: [.get, .operator T, ref, cref], means: same}

  - holds: cell
    types: [atomic, atomic_flag]
    calls:
      - {names: [.load, .test, .operator T, .operator bool], means: same}
      - {names: [.store, .clear], means: assign}
      - {names: [.exchange], means: exchange}
      - {names: [.compare_exchange_strong, .compare_exchange_weak], means: compare-exchange}
      - {names: [.wait], does: [block]}
      - {names: [.notify_all, .notify_one], does: [wake]}

  - holds: function
    types: [function, packaged_task]
    calls:
      - {names: [".operator()", invoke], means: invoke}
      - {names: [.operator bool], means: read}
      - {names: [.swap], means: swap}

calls:
  - {names: [move, move_if_noexcept], when: {arguments: 1}, means: move}
  - {names: [forward, addressof, as_const, mem_fn, next, prev, get_if], means: same}
  # Which of the visitor's overloads runs is not known.
  - {names: [visit], does: [escape], handle: rest}
  # This destroys the current alternative, and which one that is is not known.
  - {names: ["variant::emplace"], does: [escape]}
  - {names: [exchange, atomic_exchange, atomic_exchange_explicit], means: exchange}
  - {names: [atomic_load, atomic_load_explicit], means: same}
  - {names: [atomic_store, atomic_store_explicit], means: assign}
  - {names: [swap], means: swap}
  # An iterator still names its element once it is converted to a const_iterator. The last three
  # types are libc++'s.
  - {names: ["::__gnu_cxx::__normal_iterator::constructor", "reverse_iterator::constructor",
             "_Deque_iterator::constructor", "_List_const_iterator::constructor",
             "_Rb_tree_const_iterator::constructor", "__detail::_Node_const_iterator::constructor",
             "__wrap_iter::constructor", "__list_const_iterator::constructor",
             "__map_const_iterator::constructor"], means: same, handle: arg0}
  - {names: [bind, bind_front], means: bind}
  - {names: ["this_thread::sleep_for", "this_thread::sleep_until"], does: [sleep], handle: none}
  - {names: [call_once], does: [once]}
  - {names: [call_once], means: invoke, handle: arg1}
  - {names: [terminate], does: [exit, abort], handle: none}
  - {names: [getline], when: {argument: arg0, types: [basic_istream]}, does: [prompt],
     handle: none}

# `new`, `delete`, `throw` and all calls that create or insert are unsafe too.
signal-unsafe: ["condition_variable::notify_one", "condition_variable::notify_all",
                "condition_variable_any::notify_one", "condition_variable_any::notify_all",
                "promise::set_value", "thread::constructor", "jthread::constructor",
                "basic_ostringstream::constructor", "basic_stringstream::constructor",
                "basic_string::append", operator+, to_string]
signal-unsafe-if-strict: ["basic_ostream::operator<<", operator<<]
