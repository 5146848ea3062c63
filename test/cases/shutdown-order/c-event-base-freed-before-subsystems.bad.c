// case: free_all() frees the event base before the subsystems, whose shutdown hooks then free events that belong to it
// pkg: libevent
// std: gnu11

#include <event2/event.h>
#include <stddef.h>

static struct event_base *the_base;

static int evloop_init(void) { return (the_base = event_base_new()) ? 0 : -1; }
static void evloop_free(void) {
  event_base_free(the_base); // expect: shutdown-order 'the_base'
  the_base = NULL;
}

static struct event *rotate_event;
static int rotations;

static void rotate_keys(evutil_socket_t fd, short what, void *arg) {
  (void)fd, (void)what, (void)arg;
  rotations++;
}
static void keys_init(void) {
  struct timeval period = {0, 5000};
  rotate_event = event_new(the_base, -1, EV_PERSIST, rotate_keys, NULL);
  if (rotate_event)
    event_add(rotate_event, &period);
}
static void keys_shutdown(void) {
  if (rotate_event)
    event_free(rotate_event);
  rotate_event = NULL;
}

static const struct subsystem {
  void (*init)(void);
  void (*shutdown)(void);
} subsystems[] = {{keys_init, keys_shutdown}};
enum { SUBSYSTEMS = sizeof subsystems / sizeof subsystems[0] };

static void subsystems_init(void) {
  for (int i = 0; i < SUBSYSTEMS; i++)
    subsystems[i].init();
}
static void subsystems_shutdown(void) {
  for (int i = SUBSYSTEMS - 1; i >= 0; i--)
    subsystems[i].shutdown();
}

static void free_all(void) {
  evloop_free();
  subsystems_shutdown();
}

int main(void) {
  if (evloop_init() != 0)
    return 2;
  subsystems_init();
  event_base_loop(the_base, EVLOOP_ONCE);
  free_all();
  return 0;
}
