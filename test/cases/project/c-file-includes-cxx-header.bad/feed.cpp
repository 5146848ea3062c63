#include "feed.h"

static void *read_lines(void *data) {
  auto *self = static_cast<feed *>(data);
  while (!self->quit)
    ++self->lines;
  return nullptr;
}

void feed_start(feed *self) { pthread_create(&self->reader, nullptr, read_lines, self); }

void feed_stop(feed *self) {
  self->quit = 1; // expect-project: missing-wait 'reader'
}
