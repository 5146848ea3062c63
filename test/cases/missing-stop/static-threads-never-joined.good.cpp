// case: threads in a static vector are joined by another function of the file
#include <thread>
#include <vector>

static std::vector<std::thread> flashers;

static void flash(int port) {
  while (port-- > 0)
    std::this_thread::yield();
}

void onPlugged(int port) { flashers.push_back(std::thread(flash, port)); }

void drain(int) {
  for (std::thread &each : flashers)
    each.join();
}
