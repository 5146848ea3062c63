// case: after a failed initNode() main requests the shutdown itself, so the indexer ends and the join returns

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
    thread.join();
  background.clear();
}

int main(int argc, char **argv) {
  std::signal(SIGTERM, [](int) { requestShutdown(); });
  std::signal(SIGINT, [](int) { requestShutdown(); });
  bool ready = initNode(argc > 1 ? argv[1] : nullptr);
  if (ready)
    waitForShutdown();
  else
    requestShutdown();
  joinBackground();
  return ready ? 0 : 2;
}
