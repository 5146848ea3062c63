// case: the function joins a thread that runs a loop, which nothing in sight stops
// pkg: libevent
// verdict: undecided
#include <event2/event.h>
#include <thread>

void serve(event_base *base) {
  std::thread server([base] { event_base_dispatch(base); });
  server.join();
}
