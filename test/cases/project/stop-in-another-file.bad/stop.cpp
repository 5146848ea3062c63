#include "poller.h"

void Poller::stop() {
  running_ = false; // expect-project: missing-wait worker_
}
