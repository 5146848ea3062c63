#include <stdlib.h>
#include "listeners.h"

struct listener {
  void (*notify)(int event);
  struct listener *next;
};

static struct listener *listeners;

void listen_for(void (*notify)(int)) {
  struct listener *entry = malloc(sizeof *entry);
  entry->notify = notify;
  entry->next = listeners;
  listeners = entry;
}

void forget(void (*notify)(int)) {
  for (struct listener **link = &listeners; *link; link = &(*link)->next) {
    struct listener *entry = *link;
    if (entry->notify == notify) {
      *link = entry->next;
      free(entry);
      return;
    }
  }
}

void announce(int event) {
  for (struct listener *entry = listeners; entry; entry = entry->next)
    entry->notify(event);
}
