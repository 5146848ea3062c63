// case: only the signal handler sets the flag that the indexer watches, so after a failed initNode() the join never returns

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>
#include <vector>

static std::atomic<bool> leaving{false};
static std::vector<std::thread> background;

static void requestShutdown() { leaving = true; }
static bool shutdownRequested() { return leaving; }
static void nap() { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

static void indexBlocks() {
  while (!shutdownRequested())
    nap();
}

static bool initNode(const char *payoutAddress) {
  background.emplace_back(indexBlocks);
  return payoutAddress != nullptr;
}

static void waitForShutdown() {
  while (!shutdownRequested())
    nap();
}

static void joinBackground() {
  for (std::thread &thread : background)
    thread.join(); // expect: shutdown-hang background
  background.clear();
}

int main(int argc, char **argv) {
  std::signal(SIGTERM, [](int) { requestShutdown(); });
  std::signal(SIGINT, [](int) { requestShutdown(); });
  bool ready = initNode(argc > 1 ? argv[1] : nullptr);
  if (ready)
    waitForShutdown();
  joinBackground();
  return ready ? 0 : 2;
}
