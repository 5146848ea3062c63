version: 1
library: POSIX
headers: [fcntl.h, mqueue.h, poll.h, pthread.h, semaphore.h, signal.h, stdio.h, stdlib.h, string.h,
          sys/epoll.h, sys/eventfd.h, sys/uio.h, sys/ioctl.h, sys/select.h, sys/signalfd.h, sys/socket.h,
          sys/time.h, sys/timerfd.h, syslog.h, time.h, unistd.h]

resources:
  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    fix: {wait: "pthread_join($, nullptr)", unset: "{}"}
    calls:
      - {names: [pthread_create], does: [start], handle: out0, callback: arg2, passes: arg3}
      # 1 is PTHREAD_CREATE_DETACHED.
      - {names: [pthread_attr_setdetachstate], means: assign}
      - {names: [pthread_create], when: {argument: arg1, equals: 1}, does: [detach]}
      - {names: [pthread_cancel], does: [stop]}
      # Signal 0 only tests that the thread is there.
      - {names: [pthread_kill, pthread_sigqueue, kill, sigqueue], when: {argument: arg1, differs: 0},
         does: [wake], handle: everything}
      - {names: [pthread_kill], when: {argument: arg1, equals: 0}, means: read}
      - {names: [pthread_join], does: [wait]}
      - {names: [pthread_timedjoin_np, pthread_clockjoin_np], does: [wait, timed]}
      - {names: [pthread_tryjoin_np], does: [wait, timed, once]}
      - {names: [pthread_detach], does: [detach]}
      - {names: [pthread_exit], does: [exit], handle: none}

  - name: mutex
    kind: mutex
    calls:
      - {names: [pthread_mutex_lock, pthread_rwlock_wrlock], does: [lock]}
      - {names: [pthread_rwlock_rdlock], does: [lock, shared]}
      - {names: [pthread_mutex_unlock, pthread_rwlock_unlock], does: [unlock]}
      - {names: [pthread_mutex_destroy, pthread_rwlock_destroy], does: [close]}

  - name: condition variable
    kind: condition
    fix: {wake: pthread_cond_broadcast(&$), lock: pthread_mutex_lock(&$),
          unlock: pthread_mutex_unlock(&$)}
    calls:
      - {names: [pthread_cond_wait], does: [block], source: arg1}
      - {names: [pthread_cond_timedwait], does: [block, timed], source: arg1}
      - {names: [pthread_cond_broadcast], does: [wake]}
      - {names: [pthread_cond_signal], does: [wake-one]}
      - {names: [pthread_cond_destroy], does: [close]}

  - name: semaphore
    kind: condition
    calls:
      - {names: [sem_wait], does: [block]}
      - {names: [sem_timedwait], does: [block, timed]}
      - {names: [sem_post], does: [wake-one]}
      - {names: [sem_destroy], does: [close]}

  # No call waits for a running callback. The same call arms and disarms a
  # timer; in a shutdown method, it is taken to disarm.
  - name: timer
    kind: timer
    runs-on: own-thread
    recurs: true
    calls:
      - {names: [timer_create], does: [start], handle: out2, callback: arg1, passes: arg1,
         fix: {end: timer_delete($), unset: "{}"}}
      - {names: [timer_settime], does: [start, stop]}
      - {names: [timer_delete], does: [stop]}

  - name: interval timer
    kind: timer
    recurs: true
    calls:
      - {names: [setitimer], does: [start, stop], handle: implicit}

  - name: timer descriptor
    kind: client
    fix: {end: "::close($)", unset: -1, include: unistd.h}
    calls:
      - {names: [timerfd_create], does: [start], handle: result}

  # On Linux, close() does not wake a thread that is blocked on the descriptor.
  - name: socket
    kind: client
    fix: {end: "::close($)", unset: -1, include: unistd.h}
    calls:
      - {names: [socket, accept, accept4], does: [start], handle: result}
      - {names: [close], does: [close]}
      # 1 is SHUT_WR, which leaves the reader blocked.
      - {names: [shutdown], when: {argument: arg1, differs: 1}, does: [stop, wake]}
      - {names: [shutdown], when: {argument: arg1, equals: 1}, means: read}
      - {names: [fdopen], does: [escape]}
      - {names: [getsockopt, getsockname, getpeername], means: read}
      # 64 is MSG_DONTWAIT.
      - {names: [recv, recvfrom], when: {argument: arg3, lacks-bits: 64}, does: [block],
         identifies: true}
      - {names: [recvmsg], when: {argument: arg2, lacks-bits: 64}, does: [block],
         identifies: true}
      - {names: [read], does: [block]}
      # Connecting or sending a datagram to one's own port wakes its reader.
      - {names: [connect, send, sendto, sendmsg], does: [wake], handle: everything}
      - {names: [poll, ppoll, select, pselect, epoll_wait, epoll_pwait],
         does: [unblock, fleeting], handle: none}
      # F_SETFL, FIONBIO, SOCK_NONBLOCK, and SO_RCVTIMEO for either width of time_t.
      - {names: [fcntl], when: {argument: arg1, equals: 4}, does: [unblock]}
      - {names: [ioctl], when: {argument: arg1, equals: 21537}, does: [unblock]}
      - {names: [socket], when: {argument: arg1, has-bits: 2048}, does: [unblock], handle: result}
      - {names: [accept4], when: {argument: arg3, has-bits: 2048}, does: [unblock], handle: result}
      # A write to the other end wakes its reader, and so does a close.
      - {names: [socketpair], does: [unblock], handle: arg3}
      # SO_REUSEADDR and SO_KEEPALIVE, at the level SOL_SOCKET.
      - {names: [setsockopt], does: [reliable], handle: none,
         when: {argument: arg1, equals: 1, and: [{argument: arg2, equals: 2}]}}
      - {names: [setsockopt], does: [reliable], handle: none,
         when: {argument: arg1, equals: 1, and: [{argument: arg2, equals: 9}]}}
      - {names: [setsockopt], when: {argument: arg2, equals: 20}, does: [unblock], handle: none}
      - {names: [setsockopt], when: {argument: arg2, equals: 66}, does: [unblock], handle: none}

  # The descriptors in a set are not tracked, so a write to any may wake the
  # call.
  - name: descriptor set
    kind: descriptors
    calls:
      - {names: [poll], when: {argument: arg2, below: 0}, does: [block], handle: implicit}
      - {names: [epoll_wait, epoll_pwait], when: {argument: arg3, below: 0}, does: [block],
         handle: implicit}
      - {names: [select, pselect], when: {argument: arg4, equals: 0}, does: [block],
         handle: implicit}
      # With no set to read from, it waits only for room to write.
      - {names: [select, pselect], when: {argument: arg1, equals: 0}, does: [unblock],
         handle: implicit}
      - {names: [write, writev, send, sendmsg, eventfd_write],
         when: {argument: arg0, above: 2}, does: [wake], handle: implicit}
      - {names: [timerfd_settime], does: [unblock], handle: implicit}

  - name: message queue
    kind: consumer
    calls:
      - {names: [mq_receive], does: [block]}
      - {names: [mq_send, mq_timedsend], does: [wake], handle: everything}
      - {names: [mq_setattr], does: [unblock]}
      # 2048 is O_NONBLOCK.
      - {names: [mq_open], when: {argument: arg1, has-bits: 2048}, does: [unblock], handle: none}

  # Only the user, or a signal, ends a read.
  - name: standard input
    kind: consumer
    calls:
      - {names: [read], when: {argument: arg0, equals: 0}, does: [block], handle: implicit}
      - {names: [getchar], does: [block], handle: implicit}

  # Opening a file is not a start, so leaving it open is not a fault. Closing it
  # while a writer still uses it is.
  - name: file
    kind: client
    calls:
      - {names: [fclose, pclose], does: [close]}
      # Removing a socket file or a PID file also counts as clean-up.
      - {names: [unlink], does: [close], handle: none}

  - name: listening socket
    kind: server
    recurs: true
    fix: {end: "::close($)", unset: -1, include: unistd.h}
    calls:
      - {names: [listen], does: [start]}
      - {names: [accept, accept4], does: [block]}

  - name: signal handler
    kind: signals
    calls:
      # Under strict ISO C, glibc's signal() leaves out SA_RESTART.
      - {names: [signal], when: {defined: __USE_MISC},
         does: [watch-signal, await-signal, in-signal, restarts], handle: none, signal: arg0,
         callback: arg1, fix: {signal: call}}
      - {names: [signal], when: {undefined: __USE_MISC}, does: [watch-signal, await-signal, in-signal],
         handle: none, signal: arg0, callback: arg1, fix: {signal: call}}
      - {names: [siginterrupt], does: [unblock], handle: none}
      - {names: [sigaction], when: {argument: arg2, equals: 0},
         does: [watch-signal, await-signal, in-signal], handle: none, signal: arg0,
         callback: arg1, fix: {signal: call}}
      # No fix here: a copy of this call would overwrite the saved old action.
      - {names: [sigaction], when: {argument: arg2, differs: 0},
         does: [watch-signal, await-signal, in-signal], handle: none, signal: arg0,
         callback: arg1}
      # SA_RESTART.
      - {names: [sigaction], when: {argument: arg1, field: sa_flags, has-bits: 268435456},
         does: [restarts], handle: none}
      - {names: [sigaddset], does: [watch-signal], signal: arg1, fix: {signal: call}}
      - {names: [sigfillset], does: [watch-signal]}
      # 1 is SIG_UNBLOCK.
      - {names: [pthread_sigmask, sigprocmask], when: {argument: arg0, differs: 1}, does: [mask],
         handle: arg1}
      - {names: [sigwait, sigwaitinfo], does: [await-signal, needs-mask, serve]}
      - {names: [sigtimedwait], does: [await-signal, needs-mask, block, timed]}
      - {names: [signalfd], does: [await-signal, needs-mask], handle: arg1}
      - {names: [signalfd], does: [belong], handle: result, source: arg1}
      - {names: [pause, sigsuspend], does: [serve, checkpoint], handle: none}

calls:
  - {names: [exit], does: [exit], handle: none}
  - {names: [_exit, _Exit, quick_exit, abort], does: [exit, abort], handle: none}
  - {names: [atexit], does: [at-exit], handle: none, callback: arg0}
  - {names: [fork, vfork], does: [fork], handle: none}
  - {names: [daemon, setsid], does: [daemon], handle: none}
  - {names: [execl, execle, execlp, execv, execve, execvp, execvpe], does: [exec], handle: none}
  - {names: [sleep, usleep, nanosleep, clock_nanosleep], does: [sleep], handle: none}
  - {names: [free], means: delete}
  # In C++ these take a non-const pointer only so that they can return one.
  - {names: [index, rindex, memchr, strchr, strrchr, strpbrk, strstr], means: read}
  - {names: [isatty], does: [interactive], handle: none}
  - {names: [pthread_once], does: [once]}
  - {names: [getchar, scanf], does: [prompt], handle: none}

# These lock or allocate. Calls that do `lock` or `wait` need no entry.
signal-unsafe: [malloc, calloc, realloc, free, strdup, strndup, asprintf, vasprintf,
                localtime, localtime_r, ctime, ctime_r, mktime, syslog, vsyslog, closelog, strsignal,
                gmtime, gmtime_r, strftime, getaddrinfo, getpwnam, opendir, popen, system, openlog,
                posix_memalign, fdopen, fopen, freopen, fclose, pclose, pthread_create,
                pthread_cond_signal, pthread_cond_broadcast, pthread_cond_wait,
                pthread_cond_timedwait]
signal-unsafe-if-strict: [printf, vprintf, fprintf, vfprintf, puts, fputs, putchar, fwrite,
                          fflush, perror]
