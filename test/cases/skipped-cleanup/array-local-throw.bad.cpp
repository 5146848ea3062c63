// case: a throw past the join of a local vector of threads
#include <unistd.h>
#include <thread>
#include <vector>
#include <stdexcept>

void run(int n) {
  std::vector<std::thread> ts;
  for (int i = 0; i < 4; i++)
    ts.emplace_back([] { usleep(1); });
  if (n < 0)
    throw std::runtime_error("n"); // expect: skipped-cleanup 'ts'
  for (auto &t : ts)
    t.join();
}
