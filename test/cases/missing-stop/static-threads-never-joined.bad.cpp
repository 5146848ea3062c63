// case: threads in a static vector are never joined, so its destructor aborts at exit
#include <thread>
#include <vector>

static std::vector<std::thread> flashers;

static void flash(int port) {
  while (port-- > 0)
    std::this_thread::yield();
}

void onPlugged(int port) {
  flashers.push_back(std::thread(flash, port)); // expect: missing-stop 'flashers'
}
