// case: the workers exist only once there is a queue to hand them, so a test of the queue skips no join
#include <atomic>
#include <thread>
#include <vector>

struct WorkQueue {
  std::atomic<bool> open{true};
};

static WorkQueue *queue;
static std::vector<std::thread> workers;

static void drain(WorkQueue *from) {
  while (from->open)
    std::this_thread::yield();
}

void InitServer() { queue = new WorkQueue; }

void StartServer() {
  for (int i = 0; i < 4; ++i)
    workers.emplace_back(drain, queue);
}

void StopServer() {
  if (queue) {
    queue->open = false;
    for (std::thread &worker : workers)
      worker.join();
    workers.clear();
    delete queue;
  }
}
