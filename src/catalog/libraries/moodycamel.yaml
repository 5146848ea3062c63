version: 1
library: moodycamel's queues
headers: [concurrentqueue/blockingconcurrentqueue.h, readerwriterqueue/readerwriterqueue.h,
          readerwriterqueue/readerwritercircularbuffer.h]
namespaces: [moodycamel]
prefixes: ["moodycamel::"]

resources:
  # It cannot be closed: only an item wakes its reader.
  - name: queue
    kind: condition
    types: [BlockingConcurrentQueue, BlockingReaderWriterQueue,
            BlockingReaderWriterCircularBuffer]
    calls:
      - {names: [.wait_dequeue, .wait_dequeue_bulk], does: [block]}
      # A negative time-out means waiting for ever.
      - {names: [.wait_dequeue_timed, .wait_dequeue_bulk_timed], when: {argument: last, below: 0},
         does: [block]}
      - {names: [.wait_dequeue_timed, .wait_dequeue_bulk_timed], when: {argument: last, above: 0},
         does: [block, timed]}
      - {names: [.enqueue, .try_enqueue, .emplace, .try_emplace, .wait_enqueue, .wait_enqueue_timed],
         does: [wake-one]}
      - {names: [.enqueue_bulk, .try_enqueue_bulk], does: [wake]}
