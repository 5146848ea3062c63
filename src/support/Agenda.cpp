#include "support/Agenda.h"
#include "support/Threads.h"
#include <utility>

namespace lifecycle {

void Agenda::add(std::function<void()> Task) {
  const std::lock_guard Hold(Guard);
  Ready.push_back(std::move(Task));
  Changed.notify_one();
}

void Agenda::work() {
  std::unique_lock Hold(Guard);
  while (true) {
    Changed.wait(Hold, [&] { return !Ready.empty() || Running == 0; });
    if (Ready.empty())
      return;
    std::function<void()> Task = std::move(Ready.back());
    Ready.pop_back();
    ++Running;
    Hold.unlock();
    std::exchange(Task, nullptr)();
    Hold.lock();
    --Running;
    Changed.notify_all();
  }
}

void Agenda::run(unsigned Threads) {
  forEachInParallel(Ready.empty() ? 0 : Threads, Threads,
                    [&](size_t, unsigned) { work(); });
}

} // namespace lifecycle
