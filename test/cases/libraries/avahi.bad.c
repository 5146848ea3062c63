// case: the client frees its entry group, which is then freed again
// pkg: avahi-client
#include <avahi-client/client.h>
#include <avahi-client/publish.h>
#include <stddef.h>

static AvahiClient *client;
static AvahiEntryGroup *group;

void announce_start(const AvahiPoll *poll) {
  client = avahi_client_new(poll, 0, NULL, NULL, NULL);
  group = avahi_entry_group_new(client, NULL, NULL);
}

void announce_stop(void) {
  avahi_client_free(client); // expect: shutdown-order 'group'
  avahi_entry_group_free(group);
}
