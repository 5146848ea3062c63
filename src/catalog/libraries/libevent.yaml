version: 1
library: libevent
headers: [event2/bufferevent.h, event2/event.h, event2/event_compat.h, event2/http.h,
          event2/listener.h, event2/thread.h]
packages: [libevent]

resources:
  - name: event base
    kind: loop
    ends-after: [event, listener, connection]
    calls:
      - {names: [event_base_new, event_base_new_with_config], does: [belong], handle: result}
      - {names: [event_base_dispatch], does: [block]}
      - {names: [event_base_loop], when: {argument: arg1, equals: 0}, does: [block]}
      # EVLOOP_NO_EXIT_ON_EMPTY.
      - {names: [event_base_loop], when: {argument: arg1, equals: 4}, does: [serve]}
      - {names: [event_base_loopexit, event_base_loopbreak], does: [stop, threaded]}
      - {names: [evthread_use_pthreads, evthread_set_lock_callbacks], does: [threaded],
         handle: none}
      - {names: [event_base_free], does: [close, not-reentrant]}
      - {names: [event_get_base, evconnlistener_get_base], means: same, handle: none,
         source: arg0}

  # evtimer_* and evsignal_* are macros for these. 16 is EV_PERSIST, and 8 EV_SIGNAL.
  - name: event
    kind: timer
    recurs: true
    calls:
      - {names: [event_new], does: [belong, attach, keep], handle: result, source: arg0,
         callback: arg3, passes: arg4}
      - {names: [event_new], when: {argument: arg2, lacks-bits: 16}, does: [once],
         handle: result}
      - {names: [event_new], when: {argument: arg2, has-bits: 8}, does: [watch-signal],
         handle: result, signal: arg1}
      - {names: [event_assign], does: [belong, attach, keep], source: arg1, callback: arg4,
         passes: arg5}
      - {names: [event_assign], when: {argument: arg3, lacks-bits: 16}, does: [once]}
      - {names: [event_assign], when: {argument: arg3, has-bits: 8}, does: [watch-signal],
         signal: arg2}
      - {names: [event_set], does: [belong, attach, keep], callback: arg3, passes: arg4}
      - {names: [event_set], when: {argument: arg2, lacks-bits: 16}, does: [once]}
      - {names: [event_set], when: {argument: arg2, has-bits: 8}, does: [watch-signal],
         signal: arg1}
      - {names: [event_base_set], does: [belong], handle: arg1, source: arg0}
      - {names: [event_add], does: [start, await-signal], callback: arg0}
      - {names: [event_active], does: [trigger]}
      - {names: [event_del, event_del_block, event_del_noblock], does: [stop]}
      - {names: [event_free], does: [stop, close]}

  - name: listener
    kind: server
    recurs: true
    calls:
      - {names: [evconnlistener_new, evconnlistener_new_bind], does: [start], handle: result,
         source: arg0, callback: arg1, passes: arg2}
      - {names: [evhttp_new], does: [start], handle: result, source: arg0}
      - {names: [evconnlistener_free, evhttp_free], does: [stop, close]}
      - {names: [evhttp_del_accept_socket], does: [stop]}
      - {names: [evconnlistener_new], does: [escape], handle: arg5}
      - {names: [evhttp_accept_socket, evhttp_accept_socket_with_handle], does: [escape],
         handle: arg1}

  - name: connection
    kind: client
    calls:
      - {names: [bufferevent_socket_new], does: [start], handle: result, source: arg0}
      - {names: [bufferevent_free], does: [close]}
      - {names: [bufferevent_socket_new, bufferevent_setfd], does: [escape], handle: arg1}

  - name: socket
    kind: client
    calls:
      - {names: [evutil_closesocket], does: [close]}
      - {names: [evutil_make_socket_nonblocking], does: [unblock]}

signal-unsafe: [event_base_free, event_free, evhttp_free]
