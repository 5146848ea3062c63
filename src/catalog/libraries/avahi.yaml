version: 1
library: Avahi
headers: [avahi-client/client.h, avahi-client/lookup.h, avahi-client/publish.h,
          avahi-common/simple-watch.h, avahi-common/thread-watch.h]
packages: [avahi-client]

resources:
  - name: Avahi client
    kind: client
    ends-after: [Avahi object]
    fix: {end: avahi_client_free($), unset: nullptr}
    calls:
      - {names: [avahi_client_new], does: [start], handle: result}
      - {names: [avahi_client_free], does: [stop-attached, close]}

  # Freeing the client frees all objects made from it, so they need no free.
  - name: Avahi object
    kind: consumer
    calls:
      - {names: [avahi_entry_group_new, avahi_domain_browser_new, avahi_record_browser_new,
                 avahi_service_browser_new, avahi_service_type_browser_new,
                 avahi_address_resolver_new, avahi_host_name_resolver_new,
                 avahi_service_resolver_new], does: [belong], handle: result, source: arg0}
      - {names: [avahi_entry_group_free, avahi_domain_browser_free, avahi_record_browser_free,
                 avahi_service_browser_free, avahi_service_type_browser_free,
                 avahi_address_resolver_free, avahi_host_name_resolver_free,
                 avahi_service_resolver_free], does: [close]}

  - name: Avahi poll thread
    kind: thread
    runs-on: own-thread
    calls:
      - {names: [avahi_threaded_poll_start], does: [start, block]}
      - {names: [avahi_threaded_poll_stop, avahi_threaded_poll_free], does: [stop, wait]}
      - {names: [avahi_threaded_poll_quit], does: [stop]}

  - name: Avahi poll loop
    kind: loop
    calls:
      - {names: [avahi_simple_poll_loop], does: [serve]}
      - {names: [avahi_simple_poll_quit], does: [stop]}
