version: 1
library: roscpp
headers: [ros/ros.h]
packages: [roscpp]
namespaces: [ros]
prefixes: ["ros::"]

resources:
  # Each is shut down when the last copy of its handle is destroyed.
  - name: subscription
    kind: consumer
    recurs: true
    types: [Subscriber, ServiceServer]
    destructor: [stop]
    fix: {end: $.shutdown()}
    calls:
      - {names: ["NodeHandle::subscribe", "NodeHandle::advertiseService"], does: [start],
         handle: result, callback: any, passes: rest}
      - {names: [.shutdown], does: [stop]}
      - {names: ["NodeHandle::shutdown", shutdown, requestShutdown], does: [stop],
         handle: everything}

  - name: timer
    kind: timer
    recurs: true
    types: [Timer, WallTimer, SteadyTimer]
    destructor: [stop]
    fix: {end: $.stop()}
    calls:
      # The last two arguments are oneshot and autostart. After a method, they are the fourth and
      # the fifth; after a function object, the third and the fourth.
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {argument: arg2, above: 1, and: [{min-arguments: 5, argument: arg4, differs: 0}]},
         does: [start], handle: result, source: receiver, callback: any, passes: rest}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {arguments: 4, argument: arg2, above: 1},
         does: [start], handle: result, source: receiver, callback: any, passes: rest}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {arguments: 4, argument: arg2, below: 2, and: [{argument: arg3, differs: 0}]},
         does: [start], handle: result, source: receiver, callback: any, passes: rest}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {arguments: 3},
         does: [start], handle: result, source: receiver, callback: any, passes: rest}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {arguments: 2},
         does: [start], handle: result, source: receiver, callback: any, passes: rest}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {argument: arg2, above: 1, and: [{argument: arg3, differs: 0}]}, does: [once],
         handle: result}
      - {names: ["NodeHandle::createTimer", "NodeHandle::createWallTimer",
                 "NodeHandle::createSteadyTimer"],
         when: {argument: arg2, equals: 1}, does: [once], handle: result}
      - {names: ["NodeHandle::shutdown"], does: [stop-attached]}
      - {names: [shutdown, requestShutdown], does: [stop], handle: everything}
      - {names: [.stop], does: [stop]}
      - {names: [.start], does: [start]}

  - name: spinner
    kind: consumer
    runs-on: own-thread
    recurs: true
    types: [AsyncSpinner]
    serves: [subscription, timer]
    destructor: [stop, wait]
    fix: {end: $.stop()}
    calls:
      - {names: [.start], does: [start]}
      - {names: [.stop], does: [stop, wait]}

  # init handles only SIGINT. A shutdown anywhere in the process makes spin
  # return.
  - name: node
    kind: loop
    calls:
      - {names: [spin, waitForShutdown, "MultiThreadedSpinner::spin"], does: [serve], handle: none}
      - {names: [shutdown, requestShutdown], does: [wake], handle: everything}

signal-unsafe-if-strict: [shutdown]
