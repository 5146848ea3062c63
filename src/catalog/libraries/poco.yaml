version: 1
library: Poco
headers: [Poco/Activity.h, Poco/AutoPtr.h, Poco/Condition.h, Poco/Data/Session.h, Poco/Event.h,
          Poco/Mutex.h, Poco/Net/HTTPServer.h, Poco/Net/SocketReactor.h, Poco/NotificationQueue.h,
          Poco/PriorityNotificationQueue.h, Poco/RunnableAdapter.h, Poco/SharedPtr.h,
          Poco/Task.h, Poco/TaskManager.h, Poco/Thread.h, Poco/ThreadPool.h, Poco/Timer.h,
          Poco/Util/ServerApplication.h, Poco/Util/Timer.h, Poco/Util/TimerTaskAdapter.h]
namespaces: [Poco]
prefixes: ["Poco::"]

resources:
  - name: timer
    kind: timer
    runs-on: own-thread
    recurs: true
    types: [Timer]
    destructor: [stop, wait]
    calls:
      - {names: [.start], does: [start], callback: arg0}
      - {names: [.stop], does: [stop, wait]}
      - {names: [.restart], when: {arguments: 1, argument: arg0, equals: 0}, does: [stop]}

  - name: timer
    kind: timer
    runs-on: own-thread
    recurs: true
    types: ["Util::Timer"]
    destructor: [stop, wait]
    calls:
      - {names: [.schedule, .scheduleAtFixedRate], does: [start], callback: arg0, entry: run}
      - {names: [.func], means: same, handle: arg0}
      - {names: [.cancel], does: [stop]}
      - {names: [.cancel], when: {argument: arg0, differs: 0}, does: [wait]}
      - {names: ["Util::TimerTask::cancel"], does: [stop], handle: everything}

  - name: queue
    kind: condition
    types: [NotificationQueue, PriorityNotificationQueue]
    calls:
      - {names: [.waitDequeueNotification], when: {arguments: 0}, does: [block]}
      - {names: [.waitDequeueNotification], when: {arguments: 1}, does: [block, timed]}
      - {names: [.enqueueNotification, "NotificationQueue::enqueueUrgentNotification"],
         does: [wake]}
      - {names: [.wakeUpAll], does: [wake, fleeting]}

  # The destructor detaches.
  - name: thread
    kind: thread
    runs-on: own-thread
    types: [Thread]
    calls:
      - {names: [.start, .startFunc], does: [start], callback: arg0, entry: run, passes: arg1}
      - {names: [.join], when: {arguments: 0}, does: [wait]}
      - {names: [.join, .tryJoin], when: {arguments: 1}, does: [wait, timed]}
      - {names: [.wakeUp], does: [wake]}

  - name: thread pool
    kind: task
    runs-on: own-thread
    types: [ThreadPool]
    destructor: [wait, timed]
    calls:
      - {names: [.start], does: [start], callback: arg0, entry: run}
      - {names: [.joinAll], does: [wait]}
      - {names: [.stopAll], does: [wait, timed]}
      - {names: [.defaultPool], means: same, handle: implicit}

  - name: task
    kind: task
    runs-on: own-thread
    types: [TaskManager]
    fix: {wait: $.joinAll()}
    calls:
      - {names: [.start], does: [start], callback: arg0, entry: runTask}
      - {names: [.cancelAll], does: [request]}
      - {names: ["Task::isCancelled", "Task::sleep"], does: [poll], handle: none}
      - {names: [.joinAll], does: [wait]}

  - name: reactor
    kind: loop
    types: ["Net::SocketReactor"]
    calls:
      - {names: [.run], does: [serve]}
      - {names: [.stop], does: [stop]}

  - name: activity
    kind: thread
    runs-on: own-thread
    types: [Activity]
    destructor: [request, wait]
    calls:
      - {names: [.constructor], does: [attach], callback: arg1, passes: arg0}
      - {names: [.start], does: [start], callback: receiver}
      - {names: [.stop], does: [request]}
      - {names: [.isStopped], does: [poll], handle: none}
      - {names: [.wait], when: {arguments: 0}, does: [wait]}
      - {names: [.wait], when: {arguments: 1}, does: [wait, timed]}

  - name: server
    kind: server
    runs-on: unknown
    recurs: true
    types: ["Net::TCPServer", "Net::HTTPServer"]
    destructor: [stop]
    fix: {end: $.stop()}
    calls:
      - {names: [.start], does: [start]}
      - {names: [.stop, .stopAll], does: [stop]}

  - name: session
    kind: client
    types: ["Data::Session"]
    destructor: [close]
    calls:
      - {names: [.constructor, .open], does: [start]}
      - {names: [.close], does: [close]}

  - name: event
    kind: condition
    types: [Event]
    calls:
      - {names: [.wait], when: {arguments: 0}, does: [block]}
      - {names: [.wait, .tryWait], when: {arguments: 1}, does: [block, timed]}
      # By default it resets itself as it wakes one thread.
      - {names: [.set], does: [wake-one]}
      - {names: [.constructor], when: {arguments: 1}, does: [unblock]}

  - name: condition variable
    kind: condition
    types: [Condition]
    fix: {wake: $.broadcast()}
    calls:
      - {names: [.wait], when: {arguments: 1}, does: [block], source: arg0}
      - {names: [.wait, .tryWait], when: {arguments: 2}, does: [block, timed], source: arg0}
      - {names: [.broadcast], does: [wake]}
      - {names: [.signal], does: [wake-one]}

  - name: mutex
    kind: mutex
    types: [Mutex, FastMutex]
    calls:
      - {names: [.lock], when: {arguments: 0}, does: [lock]}
      - {names: [.unlock], does: [unlock]}

wrappers:
  - holds: function
    types: [TimerCallback, RunnableAdapter, "Util::TimerTaskAdapter"]
    calls:
      - {names: [.constructor], when: {arguments: 2}, means: bind, handle: arg1, passes: arg0}

  - holds: lock
    types: [ScopedLock, ScopedLockWithUnlock]
    calls:
      - {names: [.constructor], does: [lock], handle: arg0}
      - {names: [.unlock], does: [unlock]}

  - holds: shared
    types: [SharedPtr, AutoPtr]
    calls:
      - {names: [.get, .operator T], means: same}
      - {names: [.isNull], means: read}
      - {names: [.reset], means: assign}

# run() calls the application's own methods, and installs no signal handler.
calls:
  - {names: ["Util::Application::run", "Util::ServerApplication::run"], means: invoke,
     entry: initialize}
  - {names: ["Util::Application::run", "Util::ServerApplication::run"], means: invoke,
     entry: main}
  - {names: ["Util::ServerApplication::waitForTerminationRequest"], does: [hook, serve],
     handle: none}
