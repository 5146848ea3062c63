version: 1
library: Abseil
headers: [absl/synchronization/mutex.h, absl/synchronization/notification.h]
packages: [absl_synchronization]
namespaces: [absl]
prefixes: ["absl::"]

resources:
  - name: notification
    kind: condition
    types: [Notification]
    calls:
      - {names: [.WaitForNotification], does: [block]}
      - {names: [.WaitForNotificationWithTimeout, .WaitForNotificationWithDeadline],
         does: [block, timed]}
      - {names: [.Notify], does: [wake]}

  - name: condition variable
    kind: condition
    types: [CondVar]
    fix: {wake: $.SignalAll()}
    calls:
      - {names: [.Wait], does: [block], source: arg0}
      - {names: [.WaitWithTimeout, .WaitWithDeadline], does: [block, timed], source: arg0}
      - {names: [.SignalAll], does: [wake]}
      - {names: [.Signal], does: [wake-one]}

  # Every unlock re-tests the awaited conditions, so they need no wake-up.
  - name: mutex
    kind: mutex
    types: [Mutex]
    calls:
      - {names: [.Lock, .WriterLock, .LockWhen], does: [lock]}
      - {names: [.WriterLockWhen, .LockWhenWithTimeout, .LockWhenWithDeadline,
                 .WriterLockWhenWithTimeout, .WriterLockWhenWithDeadline], does: [lock]}
      - {names: [.ReaderLockWhen, .ReaderLockWhenWithTimeout, .ReaderLockWhenWithDeadline],
         does: [lock, shared]}
      - {names: [.ReaderLock], does: [lock, shared]}
      - {names: [.Unlock, .WriterUnlock, .ReaderUnlock], does: [unlock]}
      - {names: [.AwaitWithTimeout, .AwaitWithDeadline], does: [block, timed]}

  - name: condition
    kind: condition
    calls:
      - {names: ["Mutex::Await"], does: [block, poll], until: arg0}

wrappers:
  - holds: view
    types: [Condition]

  - holds: lock
    types: [MutexLock, WriterMutexLock, ReleasableMutexLock]
    calls:
      - {names: [.constructor], when: {min-arguments: 1}, does: [lock], handle: arg0}
      - {names: [.Release], does: [unlock]}

  - holds: lock
    types: [ReaderMutexLock]
    calls:
      - {names: [.constructor], when: {min-arguments: 1}, does: [lock, shared], handle: arg0}
