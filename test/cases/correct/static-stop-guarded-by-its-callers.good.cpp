// case: the file's own helper joins with no test, but each of its callers makes one
#include <atomic>
#include <thread>

static std::thread *pump;
static std::atomic<bool> by_hand{true};

void poll_once();

static void stop_pump() {
  pump->join();
  delete pump;
  pump = nullptr;
}

void set_polling_by_hand(bool wanted) {
  if (by_hand == wanted)
    return;
  by_hand = wanted;
  if (pump) {
    if (wanted)
      stop_pump();
  } else if (!wanted) {
    pump = new std::thread([] {
      while (!by_hand)
        poll_once();
    });
  }
}

void shutdown_transport() {
  by_hand = true;
  if (pump)
    stop_pump();
}
