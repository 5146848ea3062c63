version: 1
library: Qt 5 and 6
headers: [QtCore/QtCore, QtConcurrent/QtConcurrent, QtGui/QGuiApplication,
          QtNetwork/QtNetwork, QtSql/QSqlDatabase, QtWidgets/QApplication]
packages: [Qt6Core, Qt6Concurrent, Qt6Network, Qt6Sql, Qt6Widgets]

signal-unsafe: ["QString::arg", "QString::asprintf", "QString::number", "QTextStream::constructor"]

resources:
  - name: timer
    kind: timer
    recurs: true
    types: [QTimer, QBasicTimer]
    destructor: [stop]
    fix: {end: $.stop()}
    calls:
      - {names: ["QTimer::start"], does: [start], callback: receiver}
      - {names: ["QBasicTimer::start"], does: [start], callback: last, entry: timerEvent}
      - {names: [.stop], does: [stop]}
      - {names: ["QTimer::setSingleShot"], when: {argument: arg0, differs: 0}, does: [once]}
      - {names: ["QTimer::callOnTimeout"], does: [attach], callback: any, passes: arg0}

  # A single shot with a context object is cancelled when that object is
  # destroyed.
  - name: timer
    kind: timer
    calls:
      - {names: ["QTimer::singleShot"], when: {arguments: 2}, does: [start, once],
         handle: result, callback: arg1}
      # A constant as the second argument is a Qt::TimerType.
      - {names: ["QTimer::singleShot"], when: {arguments: 3, argument: arg1, below: 3},
         does: [start, once], handle: result, callback: arg2}
      - {names: ["QTimer::singleShot"], when: {arguments: 3, argument: arg1, above: 2},
         does: [post], handle: none, callback: last, passes: arg1}
      - {names: ["QTimer::singleShot"], when: {arguments: 4}, does: [post], handle: none,
         callback: last, passes: arg2}

  - name: timer
    kind: timer
    recurs: true
    destructor: [stop]
    calls:
      - {names: ["QObject::startTimer"], does: [start], handle: result,
         callback: receiver, entry: timerEvent}
      - {names: ["QObject::killTimer"], does: [stop], handle: arg0}

  # Without an override of run(), it runs an event loop, which only quit() ends.
  - name: thread
    kind: thread
    runs-on: own-thread
    types: [QThread]
    destructor: [abort]
    fix: {wait: $.wait()}
    calls:
      - {names: [.start], does: [start, block], callback: receiver, entry: run,
         emits: started}
      - {names: [.exec], does: [block]}
      - {names: [.quit, .exit], does: [wake]}
      - {names: [.requestInterruption], does: [request]}
      - {names: [.isInterruptionRequested], does: [poll], handle: none}
      - {names: [.terminate], does: [stop]}
      - {names: [.wait], when: {arguments: 0}, does: [wait]}
      - {names: [.wait], when: {arguments: 1}, does: [wait, timed]}

  # Before Qt 6.3, its destructor behaves like that of any other QThread.
  - name: thread
    kind: thread
    runs-on: own-thread
    destructor: [abort]
    fix: {wait: $.wait()}
    calls:
      - {names: ["QThread::create"], when: {undefined: QT_DEPRECATED_VERSION_6_3}, does: [start],
         handle: result, callback: arg0, passes: rest}

  - name: thread
    kind: thread
    runs-on: own-thread
    destructor: [request, wake, wait]
    calls:
      - {names: ["QThread::create"], when: {defined: QT_DEPRECATED_VERSION_6_3}, does: [start],
         handle: result, callback: arg0, passes: rest}

  - name: thread pool
    kind: task
    runs-on: own-thread
    types: [QThreadPool]
    destructor: [wait]
    calls:
      - {names: [.start, .tryStart], does: [start], callback: arg0, entry: run}
      - {names: ["QRunnable::create"], means: same, handle: arg0}
      - {names: [.clear], does: [request]}
      - {names: [.waitForDone], when: {arguments: 0}, does: [wait]}
      - {names: [.waitForDone], when: {arguments: 1}, does: [wait, timed]}
      - {names: [.globalInstance], means: same, handle: implicit}

  # Unlike std::future, neither type waits as it is destroyed.
  - name: task
    kind: task
    runs-on: own-thread
    types: [QFuture, QFutureWatcher]
    calls:
      - {names: ["QtConcurrent::run"], when: {argument: arg0, types: [QThreadPool]},
         does: [belong], handle: result, source: arg0}
      - {names: ["QtConcurrent::run"], does: [start], handle: result, callback: any,
         passes: rest}
      - {names: ["QtConcurrent::map", "QtConcurrent::filter"], does: [start],
         handle: result, callback: last, passes: arg0}
      - {names: ["QtConcurrent::mapped", "QtConcurrent::filtered"], does: [start],
         handle: result, callback: last}
      - {names: ["QtConcurrent::run", "QtConcurrent::map", "QtConcurrent::filter",
                 "QtConcurrent::mapped", "QtConcurrent::filtered"], does: [belong],
         handle: result, source: "implicit:thread pool"}
      - {names: [.cancel], does: [request]}
      - {names: [.waitForFinished, .result, "QFuture::results", "QFuture::takeResult"],
         does: [wait]}
      - {names: [.isCanceled, "QPromise::isCanceled", "QFutureInterfaceBase::isCanceled"],
         does: [poll], handle: none}
      - {names: ["QFutureWatcher::setFuture"], means: assign}
      - {names: ["QFutureWatcher::future"], means: same}
      - {names: ["QFuture::constructor"], when: {arguments: 1}, means: assign}
      - {names: ["QFuture::then"], does: [escape]}
      - {names: ["QFutureSynchronizer::addFuture", "QFutureSynchronizer::setFuture",
                 "QFutureSynchronizer::constructor"], does: [escape], handle: arg0}

  - name: server
    kind: server
    recurs: true
    types: [QTcpServer, QLocalServer]
    destructor: [stop, close]
    fix: {end: $.close()}
    calls:
      - {names: [.listen], does: [start], callback: receiver}
      - {names: [.waitForNewConnection], does: [block, timed]}
      - {names: [.setSocketDescriptor], does: [escape], handle: arg0}
      - {names: [.close], does: [stop]}

  - name: socket
    kind: client
    types: [QAbstractSocket, QLocalSocket]
    destructor: [close]
    calls:
      - {names: [.connectToHost, .connectToServer], does: [start]}
      - {names: [.setSocketDescriptor], does: [escape], handle: arg0}
      - {names: [.disconnectFromHost, .disconnectFromServer, .close, .abort], does: [close]}
      - {names: [.waitForConnected, .waitForReadyRead, .waitForBytesWritten],
         does: [block, timed]}

  # A bound datagram socket has no peer to close it, so it counts as a server.
  - name: socket
    kind: server
    recurs: true
    types: [QUdpSocket]
    destructor: [stop, close]
    fix: {end: $.close()}
    calls:
      - {names: [.bind], does: [start], callback: receiver}
      - {names: [.close, .abort, .disconnectFromHost], does: [stop, close]}

  # A global registry keeps it open after its last copy has gone, and finds it by name.
  - name: database
    kind: client
    types: [QSqlDatabase]
    fix: {end: $.close()}
    calls:
      - {names: [.open], does: [start]}
      - {names: [.close], does: [close]}
      - {names: [.removeDatabase], does: [stop], handle: everything}
      - {names: [.database], means: same, handle: implicit}

  - name: application
    kind: loop
    calls:
      - {names: ["QCoreApplication::exec"], does: [serve], handle: implicit}
      - {names: ["QGuiApplication::exec", "QApplication::exec"], does: [serve, gui],
         handle: implicit}
      - {names: ["QGuiApplication::constructor"], inherited: true, does: [gui], handle: none}
      - {names: ["QCoreApplication::quit", "QCoreApplication::exit"], does: [stop],
         handle: implicit}

  - name: wait condition
    kind: condition
    types: [QWaitCondition]
    fix: {wake: $.wakeAll()}
    calls:
      - {names: [.wait], when: {arguments: 1}, does: [block], source: arg0}
      - {names: [.wait], when: {arguments: 2}, does: [block, timed], source: arg0}
      - {names: [.wakeAll, .notify_all], does: [wake]}
      - {names: [.wakeOne, .notify_one], does: [wake-one]}

  - name: semaphore
    kind: condition
    types: [QSemaphore]
    calls:
      - {names: [.acquire], does: [block]}
      - {names: [.release], does: [wake]}

  - name: mutex
    kind: mutex
    types: [QBasicMutex, QMutex, QRecursiveMutex, QReadWriteLock]
    calls:
      - {names: [.lock, .lockForWrite], does: [lock]}
      - {names: [.lockForRead], does: [lock, shared]}
      - {names: [.unlock], does: [unlock]}

wrappers:
  - holds: lock
    types: [QMutexLocker, QWriteLocker]
    calls:
      - {names: [.constructor], does: [lock], handle: arg0}
      - {names: [.relock], does: [lock]}
      - {names: [.unlock], does: [unlock]}
      - {names: [.mutex], means: same}

  - holds: lock
    types: [QReadLocker]
    calls:
      - {names: [.constructor], does: [lock, shared], handle: arg0}
      - {names: [.unlock], does: [unlock]}

  - holds: unique
    types: [QScopedPointer]
    calls:
      - {names: [.data, .get], means: same}
      - {names: [.isNull, .operator bool], means: read}
      - {names: [.take], means: move}
      - {names: [.reset], means: assign}

  - holds: shared
    types: [QSharedPointer]
    calls:
      - {names: [.data, .get, "QEnableSharedFromThis::sharedFromThis"], means: same}
      - {names: [.isNull, .operator bool], means: read}
      - {names: [.reset, .clear], means: assign}
      - {names: [.create], means: create}

  - holds: weak
    types: [QPointer, QWeakPointer]
    calls:
      - {names: [.data, .get, .operator T, .lock, .toStrongRef], means: same}
      - {names: [.isNull], means: read}

  - holds: elements
    types: [QList, QVector, QLinkedList, QQueue, QStack, QSet, QVarLengthArray]
    calls:
      - {names: [.begin, .constBegin, .first, .last, .front, .back, .at, .value, .head, .top,
                 .takeFirst, .takeLast, .takeAt, .dequeue], means: element}
      - {names: [.isEmpty, .empty, .size, .count, .contains, .end, .constEnd], means: read}
      - {names: [.append, .prepend, .push_back, .insert, .enqueue, .push, .operator<<],
         means: insert}
      - {names: [.clear, .erase, .removeAll, .removeOne, .removeAt, .remove], means: erase}

  - holds: elements
    types: [QMap, QHash]
    content: 1
    calls:
      - {names: [.begin, .constBegin, .find, .constFind, .value, .take], means: element}
      - {names: [.values, "QMap::iterator::value", "QHash::iterator::value",
                 "QMap::const_iterator::value", "QHash::const_iterator::value"], means: same}
      - {names: [.isEmpty, .empty, .size, .count, .contains, .end, .constEnd], means: read}
      - {names: [.insert], means: insert}
      - {names: [.clear, .erase, .remove], means: erase}

  - holds: cell
    types: [QAtomicInt, QAtomicInteger]
    calls:
      - {names: [.loadAcquire, .loadRelaxed, .operator T], means: same}
      - {names: [.storeRelease, .storeRelaxed], means: assign}

calls:
  - {names: ["QObject::connect"], when: {arguments: 3}, does: [attach], handle: arg0, unowned: true,
     signal: arg1, callback: arg2, fix: {context: QObject}}
  - {names: ["QObject::connect"], when: {min-arguments: 4}, does: [attach], handle: arg0,
     signal: arg1, callback: arg3, passes: arg2}
  - {names: ["QObject::constructor"], inherited: true, does: [adopt], source: any}
  - {names: ["QObject::setParent"], does: [adopt], source: arg0}
  - {names: ["QObject::moveToThread"], does: [belong], source: arg0, accessor: thread}
  - {names: ["QObject::thread"], means: same, source: receiver}
  # Disconnecting a thread's signals does not stop the thread.
  - {names: ["QObject::disconnect"], when: {argument: arg0, types: [QThread]}, means: read,
     handle: arg0}
  - {names: ["QObject::deleteLater"], does: [escape]}
  - {names: ["QMetaObject::invokeMethod"], does: [post], handle: none, callback: arg1,
     passes: arg0}
  - {names: [qDeleteAll], when: {arguments: 1}, means: delete}
  - {names: [qAsConst, qobject_cast], means: same}
